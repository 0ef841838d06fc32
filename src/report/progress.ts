import type { Progress } from '../model/host.js';

export function describeTime(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}

export function describeProgress({ done, total, secondsLeft }: Progress): string {
  const left =
    secondsLeft === undefined || done === total ? '' : `, about ${describeTime(secondsLeft)} left`;
  return `${done}/${total} mutants tried${left}`;
}
