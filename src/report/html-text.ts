// The only ways for users' text to enter the page's markup.

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function element(name: string, text: string): string {
  return `<${name}>${escapeHtml(text)}</${name}>`;
}
