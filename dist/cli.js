#!/usr/bin/env node
import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// ../../main/node_modules/commander/lib/error.js
var require_error = __commonJS({
  "../../main/node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// ../../main/node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "../../main/node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// ../../main/node_modules/commander/lib/help.js
var require_help = __commonJS({
  "../../main/node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option3) => {
          return option3.short ? option3.short.replace(/^-/, "") : option3.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option3) => !option3.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option3) => !option3.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option3) {
        return option3.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option3) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option3)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option3) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option3)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option3) {
        const extraInfo = [];
        if (option3.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option3.argChoices.map((choice2) => JSON.stringify(choice2)).join(", ")}`
          );
        }
        if (option3.defaultValue !== void 0) {
          const showDefault = option3.required || option3.optional || option3.isBoolean() && typeof option3.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option3.defaultValueDescription || JSON.stringify(option3.defaultValue)}`
            );
          }
        }
        if (option3.presetArg !== void 0 && option3.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option3.presetArg)}`);
        }
        if (option3.envVar !== void 0) {
          extraInfo.push(`env: ${option3.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option3.description) {
            return `${option3.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option3.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice2) => JSON.stringify(choice2)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option3) => option3.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option3) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option3)),
              helper.styleOptionDescription(helper.optionDescription(option3))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option3) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option3)),
              helper.styleOptionDescription(helper.optionDescription(option3))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands2, group) => {
          const commandList = commands2.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// ../../main/node_modules/commander/lib/option.js
var require_option = __commonJS({
  "../../main/node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names2) {
        this.conflictsWith = this.conflictsWith.concat(names2);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option3) => {
          if (option3.negate) {
            this.negativeOptions.set(option3.attributeName(), option3);
          } else {
            this.positiveOptions.set(option3.attributeName(), option3);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option3) {
        const optionKey = option3.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option3.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// ../../main/node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "../../main/node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// ../../main/node_modules/commander/lib/command.js
var require_command = __commonJS({
  "../../main/node_modules/commander/lib/command.js"(exports) {
    var EventEmitter2 = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path4 = __require("node:path");
    var fs13 = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter2 {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names2) {
        names2.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option3) {
        const matchingOption = option3.short && this._findOption(option3.short) || option3.long && this._findOption(option3.long);
        if (matchingOption) {
          const matchingFlag = option3.long && this._findOption(option3.long) ? option3.long : option3.short;
          throw new Error(`Cannot add option '${option3.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option3);
        this.options.push(option3);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option3) {
        this._registerOption(option3);
        const oname = option3.name();
        const name = option3.attributeName();
        if (option3.negate) {
          const positiveLongFlag = option3.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option3.defaultValue === void 0 ? true : option3.defaultValue,
              "default"
            );
          }
        } else if (option3.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option3.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option3.presetArg !== void 0) {
            val = option3.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option3.parseArg) {
            val = this._callParseArg(option3, val, oldValue, invalidValueMessage);
          } else if (val !== null && option3.variadic) {
            val = option3._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option3.negate) {
              val = false;
            } else if (option3.isBoolean() || option3.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option3.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option3.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option3.flags}' value '${val}' from env '${option3.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option3 = this.createOption(flags, description);
        option3.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option3.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option3.default(defaultValue).argParser(fn);
        } else {
          option3.default(fn);
        }
        return this.addOption(option3);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine2 = true) {
        this._combineFlagAndOptionalValue = !!combine2;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs13.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path4.resolve(baseDir, baseName);
          if (fs13.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path4.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs13.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs13.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path4.resolve(
            path4.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path4.basename(
              this._scriptPath,
              path4.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path4.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option3) => option3.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option3) => {
          const optionKey = option3.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option3) => option3.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option3) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option3.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option3, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option3 = this._findOption(arg);
            if (option3) {
              if (option3.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option3);
                this.emit(`option:${option3.name()}`, value);
              } else if (option3.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option3.name()}`, value);
              } else {
                this.emit(`option:${option3.name()}`);
              }
              activeVariadicOption = option3.variadic ? option3 : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option3 = this._findOption(`-${arg[1]}`);
            if (option3) {
              if (option3.required || option3.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option3.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option3.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option3 = this._findOption(arg.slice(0, index));
            if (option3 && (option3.required || option3.optional)) {
              this.emit(`option:${option3.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option3) => {
          if (option3.envVar && option3.envVar in process2.env) {
            const optionKey = option3.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option3.required || option3.optional) {
                this.emit(`optionEnv:${option3.name()}`, process2.env[option3.envVar]);
              } else {
                this.emit(`optionEnv:${option3.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option3) => option3.implied !== void 0 && hasCustomOptionValue(option3.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option3.attributeName()),
            option3
          )
        ).forEach((option3) => {
          Object.keys(option3.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option3.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option3) {
        const message = `error: option '${option3.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option3) {
        const message = `error: required option '${option3.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option3, conflictingOption) {
        const findBestOptionFromValue = (option4) => {
          const optionKey = option4.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option4;
        };
        const getErrorMessage = (option4) => {
          const bestOption = findBestOptionFromValue(option4);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option3)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag2) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag2.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option3) => option3.long).map((option3) => option3.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag2, candidateFlags);
        }
        const message = `error: unknown option '${flag2}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option3) {
        if (this._defaultOptionGroup && !option3.helpGroupHeading)
          option3.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path4.basename(filename, path4.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path5) {
        if (path5 === void 0) return this._executableDir;
        this._executableDir = path5;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text2 = helper.formatHelp(this, helper);
        if (context.hasColors) return text2;
        return this._outputConfiguration.stripColor(text2);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option3) {
        this._helpOption = option3;
        this._initOptionGroup(option3);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text2) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text2 === "function") {
            helpStr = text2({ error: context.error, command: context.command });
          } else {
            helpStr = text2;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// ../../main/node_modules/commander/index.js
var require_commander = __commonJS({
  "../../main/node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// ../../main/node_modules/parse-diff/index.js
var require_parse_diff = __commonJS({
  "../../main/node_modules/parse-diff/index.js"(exports, module) {
    module.exports = (n) => {
      if (!n) return [];
      if (typeof n != "string" || n.match(/^\s+$/)) return [];
      const s = n.split(`
`);
      if (s.length === 0) return [];
      const a = [];
      let o = null, d = null, u = 0, m = 0, l = null;
      const g = (e) => {
        d?.changes.push({ type: "normal", normal: true, ln1: u++, ln2: m++, content: e }), l.oldLines--, l.newLines--;
      }, p = (e) => {
        const [t, r] = parseFiles(e) ?? [];
        o = { chunks: [], deletions: 0, additions: 0, from: t, to: r }, a.push(o);
      }, i = () => {
        (!o || o.chunks.length) && p();
      }, $ = (e, t) => {
        i(), o.new = true, o.newMode = t[1], o.from = "/dev/null";
      }, N = (e, t) => {
        i(), o.deleted = true, o.oldMode = t[1], o.to = "/dev/null";
      }, x = (e, t) => {
        i(), o.oldMode = t[1];
      }, F = (e, t) => {
        i(), o.newMode = t[1];
      }, S = (e, t) => {
        i(), o.index = e.split(" ").slice(1), t[1] && (o.oldMode = o.newMode = t[1].trim());
      }, k = (e) => {
        i(), o.from = parseOldOrNewFile(e);
      }, y = (e) => {
        i(), o.to = parseOldOrNewFile(e);
      }, f = (e) => +(e || 1), M = (e, t) => {
        o || p(e);
        const [r, c2, w, L] = t.slice(1);
        u = +r, m = +w, d = { content: e, changes: [], oldStart: +r, oldLines: f(c2), newStart: +w, newLines: f(L) }, l = { oldLines: f(c2), newLines: f(L) }, o.chunks.push(d);
      }, R = (e) => {
        d && (d.changes.push({ type: "del", del: true, ln: u++, content: e }), o.deletions++, l.oldLines--);
      }, b = (e) => {
        d && (d.changes.push({ type: "add", add: true, ln: m++, content: e }), o.additions++, l.newLines--);
      }, h = (e) => {
        if (!d) return;
        const [t] = d.changes.slice(-1);
        d.changes.push({ type: t.type, [t.type]: true, ln1: t.ln1, ln2: t.ln2, ln: t.ln, content: e });
      }, _ = [[/^diff\s/, p], [/^new file mode (\d+)$/, $], [/^deleted file mode (\d+)$/, N], [/^old mode (\d+)$/, x], [/^new mode (\d+)$/, F], [/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/, S], [/^---\s/, k], [/^\+\+\+\s/, y], [/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/, M], [/^\\ No newline at end of file$/, h]], v = [[/^\\ No newline at end of file$/, h], [/^-/, R], [/^\+/, b], [/^\s*/, g]], C = (e) => {
        for (const [t, r] of v) {
          const c2 = e.match(t);
          if (c2) {
            r(e, c2);
            break;
          }
        }
        l.oldLines === 0 && l.newLines === 0 && (l = null);
      }, H = (e) => {
        for (const [t, r] of _) {
          const c2 = e.match(t);
          if (c2) {
            r(e, c2);
            break;
          }
        }
      }, O = (e) => {
        l ? C(e) : H(e);
      };
      for (const e of s) O(e);
      return a;
    };
    var fileNameDiffRegex = /(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g;
    var gitFileHeaderRegex = /^(a|b|i|w|c|o|1|2)\//;
    var parseFiles = (n) => n?.match(fileNameDiffRegex)?.map((a) => a.replace(gitFileHeaderRegex, "").replace(/("|')$/, ""));
    var qoutedFileNameRegex = /^\\?['"]|\\?['"]$/g;
    var parseOldOrNewFile = (n) => {
      let s = leftTrimChars(n, "-+").trim();
      return s = removeTimeStamp(s), s.replace(qoutedFileNameRegex, "").replace(gitFileHeaderRegex, "");
    };
    var leftTrimChars = (n, s) => {
      if (n = makeString(n), !s && String.prototype.trimLeft) return n.trimLeft();
      const a = formTrimmingString(s);
      return n.replace(new RegExp(`^${a}+`), "");
    };
    var timeStampRegex = /\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/;
    var removeTimeStamp = (n) => {
      const s = timeStampRegex.exec(n);
      return s && (n = n.substring(0, s.index).trim()), n;
    };
    var formTrimmingString = (n) => n == null ? "\\s" : n instanceof RegExp ? n.source : `[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g, "\\$1")}]`;
    var makeString = (n) => `${n ?? ""}`;
  }
});

// ../../main/node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "../../main/node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// ../../main/node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "../../main/node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path4, { windows } = {}) => {
      const segs = path4.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// ../../main/node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "../../main/node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start2 = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start2 + 1) {
            start2 += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start2) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start2) {
          negated = token.negated = true;
          start2++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start2 > 0) {
        prefix = str.slice(0, start2);
        str = str.slice(start2);
        lastIndex -= start2;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start: start2,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start2;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start2 !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start2) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start2;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// ../../main/node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "../../main/node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants3 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants3;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch2) => {
      let escaped = false;
      for (const ch of branch2) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch2) => {
      let value = branch2.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch3) => branch3.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch2 = normalizeSimpleBranch(branches[0]);
        if (!branch2 || branch2.length !== 1) {
          return;
        }
        chars.push(branch2);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants3.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch2) => branch2.trim());
      if (branches.length > 1) {
        if (branches.some((branch2) => branch2 === "") || branches.some((branch2) => /^[*?]+$/.test(branch2)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch2 of branches) {
        const chars = getStarExtglobSequenceChars(branch2);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch2);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch2) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants3.globChars(opts.windows);
      const EXTGLOB_CHARS = constants3.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix4 = POSIX_REGEX_SOURCE[rest2];
                if (posix4) {
                  prev.value = pre + posix4;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after3 = input[state.index + 4];
            if (after3 && after3 !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants3.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse3;
  }
});

// ../../main/node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "../../main/node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants3 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix4 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix: posix4 });
        const result = { glob, state, regex, posix: posix4, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix: posix4 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix4 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix4);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix4 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix4 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants3;
    module.exports = picomatch2;
  }
});

// ../../main/node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "../../main/node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// ../../main/node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "../../main/node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open2, close, replace2 = open2) => (input) => {
      let string = "" + input, index = string.indexOf(close, open2.length);
      return ~index ? open2 + replaceClose(string, close, replace2, index) + close : open2 + string + close;
    };
    var replaceClose = (string, close, replace2, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace2;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// ../../main/node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/model/source.ts
var MARKS = {
  utf8: Buffer.from([239, 187, 191]),
  utf16le: Buffer.from([255, 254]),
  utf16be: Buffer.from([254, 255]),
  latin1: Buffer.alloc(0)
};
function decodeSource(path4, bytes) {
  for (const encoding of ["utf16le", "utf16be", "utf8"]) {
    const mark = MARKS[encoding];
    const bom = bytes.subarray(0, mark.length).equals(mark);
    if (encoding !== "utf8" && (!bom || bytes.length % 2 === 1)) continue;
    const body = bytes.subarray(bom ? mark.length : 0);
    const text2 = encoding === "utf16be" ? Buffer.from(body).swap16().toString("utf16le") : body.toString(encoding);
    const source = { path: path4, text: text2, encoding, bom };
    if (encodeSource(source, text2).equals(bytes)) return source;
  }
  return { path: path4, text: bytes.toString("latin1"), encoding: "latin1", bom: false };
}
function encodeSource({ encoding, bom }, text2) {
  const body = encoding === "utf16be" ? Buffer.from(text2, "utf16le").swap16() : Buffer.from(text2, encoding);
  return bom ? Buffer.concat([MARKS[encoding], body]) : body;
}

// src/system/git.ts
import { realpathSync, statSync } from "node:fs";
import { relative as relative2, resolve as resolve2, sep as sep2 } from "node:path";
import { Writable } from "node:stream";

// ../../main/node_modules/@actions/exec/lib/toolrunner.js
import * as os from "os";
import * as events from "events";
import * as child from "child_process";
import * as path3 from "path";

// ../../main/node_modules/@actions/io/lib/io.js
import * as path2 from "path";

// ../../main/node_modules/@actions/io/lib/io-util.js
import * as fs from "fs";
import * as path from "path";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve10) {
      resolve10(value);
    });
  }
  return new (P || (P = Promise))(function(resolve10, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve10(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// ../../main/node_modules/@actions/io/lib/io.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve10) {
      resolve10(value);
    });
  }
  return new (P || (P = Promise))(function(resolve10, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve10(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check2) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check2) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// ../../main/node_modules/@actions/exec/lib/toolrunner.js
import { setTimeout as setTimeout2 } from "timers";
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve10) {
      resolve10(value);
    });
  }
  return new (P || (P = Promise))(function(resolve10, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve10(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os.EOL.length);
        n = s.indexOf(os.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [
      " ",
      "	",
      "&",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      "^",
      "=",
      ";",
      "!",
      "'",
      "+",
      ",",
      "`",
      "~",
      "|",
      "<",
      ">",
      '"'
    ];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = {
      cwd: options.cwd || process.cwd(),
      env: options.env || process.env,
      silent: options.silent || false,
      windowsVerbatimArguments: options.windowsVerbatimArguments || false,
      failOnStdErr: options.failOnStdErr || false,
      ignoreReturnCode: options.ignoreReturnCode || false,
      delay: options.delay || 1e4
    };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  /**
   * Exec a tool.
   * Output will be streamed to the live console.
   * Returns promise with return code
   *
   * @param     tool     path to tool to exec
   * @param     options  optional exec options.  See ExecOptions
   * @returns   number
   */
  exec() {
    return __awaiter3(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path3.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve10, reject) => __awaiter3(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error) {
            reject(error);
          } else {
            resolve10(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c2) {
    if (escaped && c2 !== '"') {
      arg += "\\";
    }
    arg += c2;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c2 = argString.charAt(i);
    if (c2 === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c2);
      }
      continue;
    }
    if (c2 === "\\" && escaped) {
      append(c2);
      continue;
    }
    if (c2 === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c2 === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c2);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = setTimeout2(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error;
    if (this.processExited) {
      if (this.processError) {
        error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};

// ../../main/node_modules/@actions/exec/lib/exec.js
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve10) {
      resolve10(value);
    });
  }
  return new (P || (P = Promise))(function(resolve10, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve10(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}

// src/model/errors.ts
var UserError = class extends Error {
  /** @param output The end of a command's output, when that explains the problem. */
  constructor(message, output) {
    super(message);
    this.output = output;
  }
  output;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error?.code;
}

// src/system/files.ts
import { createHash } from "node:crypto";
import fs2 from "node:fs";
import { dirname as dirname3, join as join3 } from "node:path";
function hashOf(content) {
  return createHash("sha256").update(content).digest("hex");
}
function isAbsence(error) {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}
function statOf(path4) {
  try {
    return fs2.lstatSync(path4, { throwIfNoEntry: false });
  } catch (error) {
    if (isAbsence(error)) return void 0;
    throw error;
  }
}
function readText(path4) {
  try {
    return new TextDecoder().decode(fs2.readFileSync(path4));
  } catch {
    return void 0;
  }
}
function listFolder(path4) {
  try {
    return fs2.readdirSync(path4).sort();
  } catch (error) {
    if (isAbsence(error)) return [];
    throw error;
  }
}
function crossesLink(root, path4) {
  for (let part = path4; part !== "."; part = dirname3(part)) {
    if (statOf(join3(root, part))?.isSymbolicLink()) return true;
  }
  return false;
}
function stagingPath(path4) {
  return join3(dirname3(path4), `.bugbait-${hashOf(path4).slice(0, 8)}.tmp`);
}
function replaceFile(path4, content, { mode, durable } = {}) {
  const staged = stagingPath(path4);
  try {
    fs2.rmSync(staged, { force: true });
    fs2.writeFileSync(staged, content, { flag: "wx", flush: durable });
    if (mode !== void 0) fs2.chmodSync(staged, mode);
    moveOver(staged, path4);
  } catch (error) {
    fs2.rmSync(staged, { force: true });
    throw error;
  }
}
function moveOver(from, to) {
  if (process.platform === "win32" && statOf(to)) fs2.chmodSync(to, 438);
  fs2.renameSync(from, to);
}
function unlockFolders(folder) {
  if (!statOf(folder)?.isDirectory()) return;
  fs2.chmodSync(folder, 448);
  for (const name of listFolder(folder)) unlockFolders(join3(folder, name));
}
function removeTree(folder) {
  const remove2 = () => fs2.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove2();
  } catch {
    unlockFolders(folder);
    remove2();
  }
}
function moveTree(from, to) {
  fs2.mkdirSync(dirname3(to), { recursive: true });
  try {
    fs2.renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
    fs2.cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    removeTree(from);
  }
}
var MOST_NAMED = 5;
function namePaths(paths) {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

// src/system/git.ts
var HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|DIFF_OPTS)$/;
async function run(cwd, args) {
  const inherited2 = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.test(name));
  const stdout = [];
  const stderr = [];
  try {
    const code = await exec("git", args, {
      cwd,
      env: {
        ...Object.fromEntries(inherited2),
        LC_ALL: "C",
        GIT_OPTIONAL_LOCKS: "0",
        GIT_LITERAL_PATHSPECS: "1",
        GIT_TERMINAL_PROMPT: "0"
      },
      silent: true,
      ignoreReturnCode: true,
      outStream: new Writable(),
      listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) }
    });
    return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
  } catch (error) {
    throw new UserError(`Could not start git. Install it and put it on PATH. ${messageOf(error)}`);
  }
}
async function git(cwd, args) {
  const { code, stdout, stderr } = await run(cwd, args);
  if (code !== 0) throw new UserError(`git ${args[0]} failed: ${stderr.trim()}`);
  return stdout.toString();
}
async function gitBytes(cwd, args) {
  const { code, stdout } = await run(cwd, args);
  return code === 0 ? stdout : void 0;
}
async function tryGit(cwd, args) {
  return (await gitBytes(cwd, args))?.toString().trim();
}
async function gitFields(cwd, args) {
  return (await git(cwd, args)).split("\0").slice(0, -1);
}
async function openRepository(workingDirectory) {
  if (!statSync(resolve2(workingDirectory), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `working-directory "${workingDirectory}" is not a folder. Name one inside the repository.`
    );
  }
  const cwd = realpathSync.native(workingDirectory);
  const found = await run(cwd, ["rev-parse", "--show-toplevel", "--absolute-git-dir"]);
  const [top, gitDir] = found.stdout.toString().split("\n");
  if (found.code !== 0 || !top || !gitDir) {
    throw new UserError(
      `${cwd} is not in a git repository that can be read. Run bugbait in a checkout; in a workflow, after actions/checkout.`,
      found.stderr
    );
  }
  const root = realpathSync.native(top);
  return { root, gitDir: resolve2(gitDir), directory: relative2(root, cwd).replaceAll(sep2, "/") };
}
async function listFiles(root, flags) {
  const files = [];
  for (const listed of new Set(await gitFields(root, ["ls-files", "-z", ...flags]))) {
    const path4 = listed.replace(/\/$/, "");
    const folder = resolve2(root, path4);
    if (!statOf(folder)?.isDirectory()) files.push(path4);
    else if (statOf(resolve2(folder, ".git"))) {
      const inner = await listFiles(folder, flags).catch(() => []);
      for (const name of inner) files.push(`${path4}/${name}`);
    }
  }
  return files;
}

// src/system/sources.ts
import { readFileSync } from "node:fs";
import { join as join4 } from "node:path";
var LARGEST_MB = 16;
function whyNotText(text2) {
  if (/\0[^]{0,8}\0/.test(text2.slice(0, 8e3)))
    return "it is binary, or UTF-16 with no byte-order mark";
  const bareReturns = text2.includes("\r") && !text2.includes("\n");
  return bareReturns ? "its lines end in CR alone, which git takes for one line; save it with LF or CRLF" : void 0;
}
function readSource(root, file) {
  const stats = statOf(join4(root, file));
  if (crossesLink(root, file))
    return { file, cause: "it is a symbolic link, which is never written through" };
  if (!stats?.isFile()) return { file, cause: "no file of this name is in the workspace" };
  if (stats.size > LARGEST_MB * 2 ** 20)
    return { file, cause: `it is larger than ${LARGEST_MB} MB` };
  try {
    const source = decodeSource(file, readFileSync(join4(root, file)));
    const cause = whyNotText(source.text);
    return cause ? { file, cause } : source;
  } catch (error) {
    return { file, cause: `it cannot be read (${codeOf(error)})` };
  }
}

// src/changes/base.ts
function commitOf(root, ref) {
  return tryGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}
async function isShallow(root) {
  return await tryGit(root, ["rev-parse", "--is-shallow-repository"]) === "true";
}
var DEEPEN = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";
async function namedBase(root, ref) {
  const commit = await commitOf(root, ref) ?? await commitOf(root, `origin/${ref}`);
  if (!commit) {
    const remedy2 = await isShallow(root) ? `The clone is shallow. ${DEEPEN}` : "Check the name, or fetch it.";
    throw new UserError(`base "${ref}" is not a commit in this clone. ${remedy2}`);
  }
  const sha = await tryGit(root, ["merge-base", commit, "HEAD"]);
  if (sha) return { name: ref, sha };
  const remedy = await isShallow(root) ? `The clone is shallow. ${DEEPEN}` : "Give another base.";
  throw new UserError(`base "${ref}" and HEAD have no merge base. ${remedy}`);
}
async function emptyTree(root) {
  const nothing = process.platform === "win32" ? "NUL" : "/dev/null";
  const sha = (await git(root, ["hash-object", "-t", "tree", nothing])).trim();
  return { name: "the empty tree", sha };
}
async function defaultBranches(root) {
  const origin = await tryGit(root, ["symbolic-ref", "--short", "refs/remotes/origin/HEAD"]);
  const names2 = [
    ...origin ? [origin.replace("origin/", "")] : [],
    "main",
    "master",
    "trunk",
    "develop"
  ];
  const format = "--format=%(refname:lstrip=2)";
  const patterns = names2.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const existing = (await git(root, ["for-each-ref", format, ...patterns])).split("\n");
  const candidates = names2.map(
    (name) => [name, `origin/${name}`].filter((ref) => existing.includes(ref))
  );
  return candidates.find((refs) => refs.length > 0) ?? [];
}
async function branchPoint(root, branches) {
  let latest;
  for (const name of branches) {
    const sha = await tryGit(root, ["merge-base", name, "HEAD"]);
    if (!sha || sha === latest?.sha) continue;
    const isLater = !latest || await tryGit(root, ["merge-base", "--is-ancestor", latest.sha, sha]) === "";
    if (isLater) latest = { name, sha };
  }
  return latest;
}
async function automaticBase(root, hasUncommittedSource) {
  const head = await commitOf(root, "HEAD");
  if (!head) return emptyTree(root);
  const current = await tryGit(root, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
  const branches = await defaultBranches(root);
  const [trunk] = branches;
  if (trunk && !branches.some((name) => name === current || name === `origin/${current}`)) {
    const left = await branchPoint(root, branches) ?? await namedBase(root, trunk);
    if (current || left.sha !== head) return left;
  }
  if (await hasUncommittedSource(head)) return { name: "HEAD", sha: head };
  const parent = await commitOf(root, "HEAD~1");
  if (parent) return { name: "HEAD~1", sha: parent };
  if (await isShallow(root)) {
    throw new UserError(`This shallow clone has no earlier commit to compare with. ${DEEPEN}`);
  }
  return emptyTree(root);
}

// src/changes/moves.ts
var LEAST_SIMILARITY = 0.5;
function distinctLines(text2) {
  return new Set(
    text2.split("\n").map((line) => line.trim()).filter(Boolean)
  );
}
function findMoves(added, deleted) {
  const candidates = new Map([...deleted].map(([path4, text2]) => [path4, distinctLines(text2)]));
  const moves = /* @__PURE__ */ new Map();
  for (const [path4, text2] of added) {
    const lines = [...distinctLines(text2)];
    let best = LEAST_SIMILARITY;
    for (const [from, known2] of candidates) {
      const shared2 = lines.filter((line) => known2.has(line)).length;
      const similarity = shared2 / Math.max(lines.length, known2.size);
      if (!(similarity >= best)) continue;
      best = similarity;
      moves.set(path4, from);
    }
    candidates.delete(moves.get(path4) ?? "");
  }
  return moves;
}

// src/changes/patch.ts
var import_parse_diff = __toESM(require_parse_diff(), 1);
function addedLines(patch) {
  const changes = (0, import_parse_diff.default)(patch).flatMap((file) => file.chunks.flatMap((hunk) => hunk.changes));
  const lines = /* @__PURE__ */ new Set();
  for (const change of changes) {
    if (change.type === "add" && change.content.startsWith("+")) lines.add(change.ln);
  }
  return lines;
}

// ../../main/node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// ../../main/node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec2() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec2();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path4, added, removed, oldPosInc, options) {
    const last = path4.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count2; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out.push({ added, removed, count: count2 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// ../../main/node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/changes/line-map.ts
function linesOf(text2) {
  const lines = text2.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
function numbered(text2) {
  return linesOf(text2).map((line, index) => ({ text: line, number: index + 1 }));
}
function alsoIn(lines, other) {
  const texts = new Set(other.map((line) => line.text));
  return lines.filter((line) => texts.has(line.text));
}
function commonLines(allFrom, allTo) {
  const from = alsoIn(allFrom, allTo);
  const to = alsoIn(allTo, allFrom);
  const pairs = /* @__PURE__ */ new Map();
  let fromIndex = 0;
  let toIndex = 0;
  for (const part of diffArrays(from, to, { comparator: (a, b) => a.text === b.text })) {
    for (let step = 0; step < part.count; step += 1) {
      if (part.added) toIndex += 1;
      else if (part.removed) fromIndex += 1;
      else pairs.set(from[fromIndex++].number, to[toIndex++].number);
    }
  }
  return pairs;
}
function changedLines(before, after3) {
  const lines = numbered(after3);
  const kept = commonLines(lines, numbered(before));
  return new Set(lines.map((line) => line.number).filter((number) => !kept.has(number)));
}

// src/changes/local.ts
var DIFF = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "-M", "-l0"];
var PATCH = [
  "-U0",
  "--inter-hunk-context=0",
  "--text",
  "--ignore-cr-at-eol",
  "--diff-algorithm=myers"
];
async function changedEntries(root, base) {
  const [fields, untracked] = await Promise.all([
    gitFields(root, [...DIFF, "--name-status", "-z", "--ignore-submodules", base, "--"]),
    gitFields(root, ["ls-files", "-z", "--others", "--exclude-standard"])
  ]);
  const entries = untracked.map((path4) => ({ path: path4, untracked: true }));
  const deleted = [];
  for (let at = 0; at < fields.length; ) {
    const status = fields[at++] ?? "";
    const from = fields[at++] ?? "";
    const path4 = /^[RC]/.test(status) ? fields[at++] ?? "" : from;
    if (status === "D") deleted.push(path4);
    else entries.push({ path: path4, from: status === "A" ? void 0 : from });
  }
  return { entries, deleted };
}
async function sourceAt(root, base, path4) {
  const blob = await gitBytes(root, ["cat-file", "blob", `${base}:${path4}`]);
  return decodeSource(path4, blob ?? Buffer.alloc(0));
}
async function linesOf2(root, base, entry, now) {
  const { path: path4, from, untracked } = entry;
  if (!from) return new Set(now.text.split("\n").map((_, index) => index + 1));
  const before = await sourceAt(root, base, from);
  if (untracked || now.bom || before.bom) return changedLines(before.text, now.text);
  const sides = from === path4 ? [base] : [`${base}:${from}`];
  return addedLines(await git(root, [...DIFF, ...PATCH, ...sides, "--", path4]));
}
function localChange(ref) {
  return async (root, wanted) => {
    const hasSource = async (head) => (await changedEntries(root, head)).entries.some(({ path: path4 }) => wanted(path4));
    const base = await (ref ? namedBase(root, ref) : automaticBase(root, hasSource));
    const { entries, deleted } = await changedEntries(root, base.sha);
    const read3 = entries.filter(({ path: path4 }) => wanted(path4)).map((entry) => ({ entry, now: readSource(root, entry.path) }));
    const readable = read3.flatMap(({ entry, now }) => "cause" in now ? [] : [{ entry, now }]);
    const added = new Map(
      readable.filter(({ entry }) => entry.untracked).map(({ now }) => [now.path, now.text])
    );
    const gone = /* @__PURE__ */ new Map();
    for (const path4 of added.size > 0 ? deleted.filter(wanted) : [])
      gone.set(path4, (await sourceAt(root, base.sha, path4)).text);
    const moves = findMoves(added, gone);
    const files = [];
    for (const { entry, now } of readable) {
      const moved = { ...entry, from: entry.from ?? moves.get(entry.path) };
      files.push({ path: entry.path, lines: await linesOf2(root, base.sha, moved, now) });
    }
    const notAssessed = read3.flatMap(({ now }) => "cause" in now ? [now] : []);
    return { base: base.name, paths: entries.map(({ path: path4 }) => path4), files, notAssessed };
  };
}

// src/options/values.ts
function text(placeholder) {
  return { expected: "some text", placeholder, parse: (value) => value };
}
var flag = {
  expected: "true or false",
  parse: (value) => /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : void 0
};
var wholeNumber = {
  expected: "a whole number, 0 or more",
  placeholder: "n",
  parse: (value) => /^\d{1,15}$/.test(value) ? Number(value) : void 0
};
var fraction = {
  expected: "a number from 0 to 1, such as 0.8",
  placeholder: "0..1",
  parse: (value) => /^\d*\.?\d+$/.test(value) && Number(value) <= 1 ? Number(value) : void 0
};
var SECONDS_IN = { "": 1, s: 1, m: 60, h: 3600 };
var LONGEST_SECONDS = 24 * 3600;
var duration = {
  expected: "a time above 0 and up to 24h: seconds, or with units as in 90s, 10m or 1h30m",
  placeholder: "time",
  parse(value) {
    if (!/^(\d*\.?\d+|(\d*\.?\d+ ?[smh] ?)+)$/.test(value)) return void 0;
    let seconds = 0;
    for (const [, amount, unit = ""] of value.matchAll(/(\d*\.?\d+) ?([smh]?)/g)) {
      seconds += Number(amount) * (SECONDS_IN[unit] ?? 1);
    }
    return seconds > 0 && seconds <= LONGEST_SECONDS ? seconds : void 0;
  }
};
var size = {
  expected: "a size with its unit, such as 500MB or 2GB",
  placeholder: "size",
  parse(value) {
    const [, amount, unit = ""] = /^(\d*\.?\d+) ?([kmgt])(?:i?b)?$/i.exec(value) ?? [];
    return Number(amount) * 1024 ** ("kmgt".indexOf(unit.toLowerCase()) + 1) || void 0;
  }
};
function choice(...names2) {
  return {
    expected: names2.join(" or "),
    placeholder: names2.join("|"),
    parse: (value) => names2.find((name) => name === value)
  };
}
function list(placeholder) {
  return {
    expected: "a list, by line or comma",
    placeholder,
    parse: (value) => value.split(/\r?\n|,(?![^{}]*\})/).map((item) => item.trim()).filter(Boolean)
  };
}

// src/options/table.ts
function option(type, fallback, help, extras) {
  return { type, fallback, help, ...extras };
}
function optional(type, help, extras) {
  return option(type, void 0, help, extras);
}
var OPTIONS = {
  cmd: optional(
    text("command"),
    "The test command, run by the shell. {file} stands for the mutated file.",
    { shownDefault: "detected" }
  ),
  base: optional(text("ref"), "Compare with this ref (its merge base).", {
    shownDefault: "the pull request's base; locally, automatic"
  }),
  max: option(wholeNumber, 50, "Most mutants to run; 0 for all."),
  allowPartial: option(flag, false, "Accept a run that left mutants untried."),
  failOnMissed: option(flag, true, "Fail on gaps. When off, gaps are advisory."),
  allowUnreached: option(flag, false, "List code that no test runs, but do not fail for it."),
  minScore: optional(fraction, "Gate on this score instead of on any gap."),
  workingDirectory: option(
    text("folder"),
    ".",
    "Where the command runs. Only changes below it are mutated."
  ),
  include: option(list("globs"), [], "Mutate only files that match these globs.", {
    shownDefault: "all source files"
  }),
  exclude: option(list("globs"), [], "Also leave out files that match these globs."),
  ignoreCalls: option(
    list("names"),
    [],
    "Treat these calls like logging: names or globs, as in audit.*"
  ),
  timeout: optional(duration, "Seconds for one mutant.", { shownDefault: "from the baseline" }),
  budget: optional(duration, "Time for the whole run. What is left over is untried."),
  memoryLimit: optional(size, "Memory for one mutant's processes together.", {
    shownDefault: "from the baseline and the machine"
  }),
  engine: option(
    choice("auto", "plain"),
    "auto",
    "plain runs the whole test command for each reached mutant."
  ),
  isolate: option(flag, false, "Work in a disposable copy and never touch the working tree."),
  seed: option(wholeNumber, 0, "Chooses another sample when there are more mutants than max."),
  reportDir: optional(text("folder"), "Where report.json goes.", {
    shownDefault: "a temporary folder"
  }),
  githubToken: optional(text("token"), "Reads the pull request and posts the result.", {
    only: "action",
    shownDefault: "github.token"
  }),
  comment: option(flag, true, "Keep one comment with the result on the pull request.", {
    only: "action"
  }),
  checkName: option(text("name"), "bugbait report", "Name of the check run.", { only: "action" }),
  json: option(flag, false, "Print the JSON report, alone, on stdout.", { only: "cli" }),
  all: option(flag, false, "Show caught mutants too; with --list, what was skipped and why.", {
    only: "cli"
  }),
  github: option(flag, false, "Print workflow annotations.", { only: "cli" }),
  list: option(flag, false, "List the mutants and run nothing.", { only: "cli" })
};
function optionsOf(surface) {
  return Object.entries(OPTIONS).filter(([, { only }]) => !surface || !only || only === surface).map(([key, rest]) => ({
    key,
    name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    ...rest
  }));
}
function defaultOf({ shownDefault, fallback }) {
  return shownDefault ?? (String(fallback ?? "") || "none");
}

// src/options/parse.ts
function readOptions(surface, valueOf3) {
  const values = optionsOf().map(({ key, name, type, fallback, only }) => {
    const given = only && only !== surface ? void 0 : valueOf3(name)?.trim();
    if (given === void 0 || given === "" && surface === "action") return [key, fallback];
    const value = given === "" ? void 0 : type.parse(given);
    if (value === void 0) {
      const label2 = surface === "cli" ? `--${name}` : `the input ${name}`;
      throw new UserError(
        `Bad value for ${label2}: expected ${type.expected}, but got ${JSON.stringify(given)}.`
      );
    }
    return [key, value];
  });
  return Object.fromEntries(values);
}

// src/options/flags.ts
function addFlags(command, keys) {
  for (const option3 of optionsOf("cli").filter(({ key }) => keys?.includes(key) ?? true)) {
    const { name, type, help, fallback } = option3;
    if (type.placeholder) {
      const flag2 = new Option(`--${name} <${type.placeholder}>`, `${help} (${defaultOf(option3)})`);
      if (Array.isArray(fallback)) {
        flag2.argParser((value, earlier) => earlier ? `${earlier}
${value}` : value);
      }
      command.addOption(flag2);
    } else {
      command.addOption(new Option(`--${name}`, fallback ? `${help} (on)` : help));
      command.addOption(new Option(`--no-${name}`, `Turn --${name} off.`).hideHelp(!fallback));
    }
  }
  return command;
}
function readFlags(command) {
  const given = command.opts();
  const keys = new Map(optionsOf("cli").map(({ name, key }) => [name, key]));
  return readOptions("cli", (name) => given[keys.get(name) ?? name]?.toString());
}

// src/system/output.ts
import { stripVTControlCharacters } from "node:util";
var HEAD_BYTES = 128 * 1024;
var TAIL_BYTES = 512 * 1024;
function boundedOutput() {
  const head = [];
  const tail = [];
  let headBytes = 0;
  let tailBytes = 0;
  let dropped = 0;
  return {
    add(chunk) {
      if (headBytes < HEAD_BYTES) {
        head.push(chunk);
        headBytes += chunk.length;
        return;
      }
      tail.push(chunk);
      tailBytes += chunk.length;
      if (tailBytes < 2 * TAIL_BYTES) return;
      const kept = Buffer.from(Buffer.concat(tail.splice(0)).subarray(-TAIL_BYTES));
      dropped += tailBytes - kept.length;
      tail.push(kept);
      tailBytes = kept.length;
    },
    text() {
      const gap = dropped > 0 ? [Buffer.from(`
[${dropped} bytes left out]
`)] : [];
      const text2 = Buffer.concat([...head, ...gap, ...tail]).toString();
      return stripVTControlCharacters(text2).replaceAll("\r\n", "\n");
    }
  };
}
var TAIL_LINES = 40;
var TAIL_CHARACTERS = 6e3;
function tailOf(output) {
  return output.trimEnd().slice(-TAIL_CHARACTERS).split("\n").slice(-TAIL_LINES).join("\n");
}

// src/engine/limits.ts
import { totalmem } from "node:os";
var BASELINE_SECONDS = 30 * 60;
var COLD_FACTOR = 5;
var LEAST_MEMORY = 2 * 2 ** 30;
function machineBytes() {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
function baselineLimits({ timeout, memoryLimit }) {
  return {
    seconds: timeout === void 0 ? BASELINE_SECONDS : timeout * COLD_FACTOR,
    // A build may need more than the tests; a limit that is too tight for both is refused later.
    memoryBytes: Math.max(memoryLimit ?? 0, machineBytes())
  };
}
function mutantLimits({ timeout, memoryLimit }, { seconds, peakBytes }) {
  const roomy = Math.min(Math.max(LEAST_MEMORY, 4 * peakBytes), 0.75 * machineBytes());
  return {
    seconds: timeout ?? 10 + 3 * seconds,
    memoryBytes: memoryLimit ?? Math.max(roomy, 1.25 * peakBytes)
  };
}
function brokenLimit({ timeout, memoryLimit }, { seconds, peakBytes }) {
  if (timeout !== void 0 && seconds > timeout) {
    return `take ${seconds.toFixed(1)} seconds without any mutant, more than timeout allows`;
  }
  if (memoryLimit !== void 0 && peakBytes > memoryLimit) {
    return `use ${Math.ceil(peakBytes / 2 ** 20)} MB without any mutant, more than memory-limit allows`;
  }
  return void 0;
}

// src/engine/run.ts
import { mkdirSync, readdirSync as readdirSync2, rmSync } from "node:fs";
import { join as join6 } from "node:path";

// src/system/supervisor.ts
import { spawn as spawn2 } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/system/process-table.ts
import { execFile } from "node:child_process";
import { readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { promisify } from "node:util";
var MARK_VARIABLE = "BUGBAIT_RUN";
var MARK_ENTRY = new RegExp(`(?:^|[\\0 ])${MARK_VARIABLE}=([\\d,]+)`);
function readProc(pid, name) {
  try {
    return readFileSync2(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}
function linuxProcess(pid) {
  const stat2 = readProc(pid, "stat");
  const fields = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
  if (!stat2 || fields[0] === "Z") return [];
  const marks = () => [
    MARK_ENTRY.exec(readProc(pid, "environ"))?.[1],
    /^Max file locks +(\d+)/m.exec(readProc(pid, "limits"))?.[1]
  ].join(",");
  const [parent, group] = [Number(fields[1]), Number(fields[2])];
  return [
    {
      pid,
      parent,
      group,
      born: fields[19] ?? "",
      cpuSeconds: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100,
      marks,
      get residentBytes() {
        return Number(/^VmRSS:\s+(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) * 1024;
      }
    }
  ];
}
function parsePs(output) {
  const rows = output.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +((?:\S+ +){4}\d{4}) (.*)$/gm);
  return [...rows].map(([, pid, parent, group, kilobytes, born = "", command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    born,
    residentBytes: Number(kilobytes) * 1024,
    marks: () => MARK_ENTRY.exec(command)?.[1] ?? ""
  }));
}
var WINDOWS_QUERY = 'Get-CimInstance Win32_Process | ForEach-Object { $_.ProcessId, $_.ParentProcessId, $_.WorkingSetSize, $_.CreationDate.Ticks -join " " }';
function parseWindowsProcesses(output) {
  const rows = [...output.matchAll(/^(\d+) (\d+) (\d+) (\d+)\r?$/gm)];
  const births = new Map(rows.map(([, pid, , , born = "0"]) => [pid, BigInt(born)]));
  return rows.map(([, pid, parent, bytes, born = "0"]) => ({
    pid: Number(pid),
    parent: (births.get(parent) ?? 0n) > BigInt(born) ? 0 : Number(parent),
    group: 0,
    born,
    residentBytes: Number(bytes),
    marks: () => ""
  }));
}
async function outputOf(file, args) {
  const options = { maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: "C" }, windowsHide: true };
  const result = await promisify(execFile)(file, args, options).catch(() => ({ stdout: "" }));
  return result.stdout;
}
async function listProcesses() {
  if (process.platform === "linux") {
    return readdirSync("/proc").map(Number).filter(Boolean).flatMap(linuxProcess);
  }
  if (process.platform === "win32") {
    const script = Buffer.from(WINDOWS_QUERY, "utf16le").toString("base64");
    return parseWindowsProcesses(
      await outputOf("powershell", ["-NoProfile", "-EncodedCommand", script])
    );
  }
  return parsePs(await outputOf("ps", ["-axEww", "-o", "pid=,ppid=,pgid=,rss=,lstart=,command="]));
}
var POLL_MS = process.platform === "linux" ? 100 : process.platform === "win32" ? 2e3 : 500;

// src/system/process-tree.ts
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
var RUN_MARK = String(randomInt(1e10, 9e10));
var commands = 0;
function nextMark() {
  return RUN_MARK + String(++commands).padStart(7, "0");
}
function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
  }
}
var KILL_PASSES = 50;
function processTree(mark) {
  const leaders = /* @__PURE__ */ new Set();
  const isMember = /* @__PURE__ */ new Map();
  const keyOf = ({ pid, born }) => `${pid}@${born}`;
  async function members() {
    const listed = await listProcesses();
    const ownBirth = Number(listed.find(({ pid }) => pid === process.pid)?.born);
    const all = listed.filter(({ pid }) => pid !== process.pid);
    const byPid = new Map(all.map((info) => [info.pid, info]));
    const predatesUs = ({ born }) => Number(born) < ownBirth;
    const belongs = (info) => {
      const known2 = isMember.get(keyOf(info));
      if (known2 !== void 0) return known2;
      isMember.set(keyOf(info), false);
      const parent = byPid.get(info.parent);
      const answer = leaders.has(info.pid) && info.parent === process.pid || leaders.has(info.group) || (parent ? belongs(parent) : leaders.has(info.parent) && !predatesUs(info)) || info.marks().split(",").some((found) => found.startsWith(mark));
      isMember.set(keyOf(info), answer);
      return answer;
    };
    return all.filter(belongs);
  }
  async function kill() {
    for (let pass = 0; pass < KILL_PASSES; pass++) {
      const alive = await members();
      if (alive.length === 0) return;
      for (const { pid } of alive) signalProcess(pid, "SIGKILL");
      await sleep(2 + pass);
    }
  }
  return { adopt: (pid) => void leaders.add(pid), members, kill };
}

// src/system/shell.ts
import { existsSync } from "node:fs";
import { delimiter as delimiter2, join as join5 } from "node:path";
function findProgram(name, path4 = process.env.PATH ?? "") {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return path4.split(delimiter2).filter(Boolean).flatMap((folder) => endings.map((ending) => join5(folder, name + ending))).find((file) => existsSync(file));
}
function quoteWord(word, platform = process.platform) {
  if (platform === "win32")
    return /^[\w/-]+$/.test(word) ? word : `'${word.replace(/['‘’]/g, "$&$&")}'`;
  return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function shellCall(command, mark, platform = process.platform) {
  if (platform === "win32") {
    const script = `$ErrorActionPreference = 'stop'
$ProgressPreference = 'SilentlyContinue'
${command}
exit $LASTEXITCODE`;
    const encoded = Buffer.from(script, "utf16le").toString("base64");
    return [
      findProgram("pwsh") ?? "powershell",
      "-NoProfile",
      "-NonInteractive",
      // Or an encoded command's errors come as XML.
      "-OutputFormat",
      "Text",
      "-EncodedCommand",
      encoded
    ];
  }
  const bash = findProgram("bash");
  if (!bash) return ["/bin/sh", "-e", "-c", command];
  const marking = platform === "linux" ? `ulimit -Sx ${mark} 2>/dev/null || :; ` : "";
  return [bash, "--noprofile", "--norc", "-eo", "pipefail", "-c", marking + command];
}

// src/system/supervisor.ts
var GRACE_MS = 500;
var DRAIN_MS = 250;
async function within(milliseconds, event) {
  const timer = new AbortController();
  await Promise.race([event, sleep2(milliseconds, void 0, timer).catch(() => void 0)]);
  timer.abort();
}
async function start({ command, cwd, env }, mark) {
  const [file, ...args] = shellCall(command, mark);
  const child2 = spawn2(file, args, {
    cwd,
    env: { ...env, [MARK_VARIABLE]: [env[MARK_VARIABLE], mark].filter(Boolean).join(",") },
    stdio: ["ignore", "pipe", "pipe"],
    detached: process.platform !== "win32",
    windowsHide: true
  });
  await once(child2, "spawn").catch((error) => {
    throw new UserError(`Could not start the test command in ${cwd}: ${error.message}`);
  });
  const output = boundedOutput();
  child2.stdout.on("data", output.add);
  child2.stderr.on("data", output.add);
  return { child: child2, output, exited: once(child2, "exit"), closed: once(child2, "close") };
}
async function supervise(launches, limits) {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1e3;
  const mark = nextMark();
  const tree = processTree(mark);
  const started = [];
  const exit = { code: 0, seconds: 0, cpuSeconds: 0, peakBytes: 0 };
  async function watch({ child: child2, exited }) {
    for (; ; ) {
      await within(POLL_MS, exited);
      if (child2.exitCode !== null || child2.signalCode !== null) return void 0;
      if (limits.signal.aborted) return "signal";
      const members = await tree.members();
      const bytes = members.reduce((sum, member2) => sum + member2.residentBytes, 0);
      exit.cpuSeconds = members.reduce((sum, member2) => sum + (member2.cpuSeconds ?? 0), 0);
      exit.peakBytes = Math.max(exit.peakBytes, bytes);
      if (bytes > limits.memoryBytes) return "memory";
      if (elapsed() > limits.seconds) return "time";
    }
  }
  try {
    for (const launch of launches) {
      const current = await start(launch, mark);
      started.push(current);
      tree.adopt(current.child.pid);
      exit.endedBy = await watch(current);
      exit.seconds = elapsed();
      exit.code = current.child.exitCode ?? 1;
      if (exit.endedBy && exit.endedBy !== "memory") {
        exit.code = 1;
        for (const { pid } of await tree.members()) signalProcess(pid, "SIGTERM");
        await within(GRACE_MS, current.exited);
      }
      if (exit.code !== 0) break;
    }
  } finally {
    await tree.kill();
    await within(DRAIN_MS, Promise.all(started.map(({ closed }) => closed)));
    for (const { child: child2 } of started) {
      child2.kill("SIGKILL");
      child2.stdout?.destroy();
      child2.stderr?.destroy();
    }
  }
  return { ...exit, outputs: started.map(({ output }) => output.text()) };
}

// src/engine/job.ts
var Interruption = class extends Error {
  constructor(stop) {
    super(stop);
    this.stop = stop;
  }
  stop;
};
function targetOf({ targets }, path4) {
  const target = targets.get(path4);
  if (!target) throw new Error(`${path4} was not planned.`);
  return target;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

// src/engine/run.ts
function hidesFailure({ passed, reading }) {
  return passed && reading.tests === "failed";
}
function probeFolder({ workspace }) {
  return join6(workspace.scratch, "fired");
}
async function runPlanted(job, { steps }, limits) {
  const { host, workspace } = job;
  const left = (job.deadline - performance.now()) / 1e3 - (limits.reserve ?? 0);
  if (host.signal.aborted) throw new Interruption("cancelled");
  if (left <= 0) throw new Interruption("budget");
  const folder = probeFolder(job);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const { code, endedBy, outputs, ...usage } = await supervise(
    steps.map((step) => ({ ...step, env: { ...workspace.env, ...step.env } })),
    {
      seconds: Math.min(limits.seconds, left),
      memoryBytes: limits.memoryBytes,
      signal: host.signal
    }
  );
  if (endedBy === "signal" || host.signal.aborted) throw new Interruption("cancelled");
  if (endedBy === "time" && left < limits.seconds) throw new Interruption("budget");
  const done = steps.slice(0, outputs.length).map((step, index) => {
    const output = outputs[index] ?? "";
    return { step, output, reading: step.read(output) };
  });
  const last = done.at(-1);
  if (!last) throw new Error("A suite has no steps.");
  const fired = new Set(readdirSync2(folder).map(Number));
  const { coverageShort, tests, rejection } = last.reading;
  const passed = code === 0 || !endedBy && coverageShort === true && tests === "passed" && !rejection;
  if (passed && code !== 0 && last.step.kind === "opaque") {
    host.note(
      `A coverage threshold failed \`${last.step.label}\`, which catches nothing. Any tests after it in that step did not run, so a gap may be false: leave the threshold out of cmd.`
    );
  }
  if (passed && done.length < steps.length) {
    const rest = await runPlanted(job, { steps: steps.slice(done.length), notes: [] }, limits);
    return {
      ...rest,
      noTests: false,
      seconds: usage.seconds + rest.seconds,
      fired: /* @__PURE__ */ new Set([...fired, ...rest.fired])
    };
  }
  const testing = done.filter(({ step }) => step.kind !== "build");
  return {
    passed,
    endedBy,
    ...last,
    noTests: testing.length > 0 && testing.every(({ reading }) => reading.tests === "none"),
    fired,
    ...usage
  };
}
function runSuite(job, suite, versions, limits) {
  return job.workspace.runWith(versions, () => runPlanted(job, suite, limits));
}

// src/engine/versions.ts
function perFile(job, mutants, textOf2) {
  return [...groupBy(mutants, ({ file }) => file)].map(([path4, own]) => {
    const target = targetOf(job, path4);
    return { source: target.source, text: textOf2(target, own) };
  });
}
function placeOf({ file, site }) {
  return site ? `${site.start}-${site.end} ${file}` : file;
}
function sitesOf(mutants) {
  return [...groupBy(mutants, placeOf).values()].flatMap(([first]) => first?.site ?? []);
}
function withProbes(job, mutants, planted) {
  const keys = /* @__PURE__ */ new Map();
  const keyOf = (file, site) => {
    const place = placeOf({ file, site });
    if (!keys.has(place)) keys.set(place, keys.size);
    return keys.get(place);
  };
  const versions = perFile(job, mutants, (target, own) => {
    const { path: path4 } = target.source;
    return target.probed({
      folder: probeFolder(job),
      loadKey: keyOf(path4),
      probes: sitesOf(own).map((site) => ({ site, key: keyOf(path4, site) })),
      edit: planted?.file === path4 ? planted.edit : void 0
    });
  });
  const filesSeen = /* @__PURE__ */ new WeakMap();
  return {
    versions,
    sightOf({ file, site }, fired) {
      if (!filesSeen.has(fired)) {
        const seen = mutants.filter(
          (one) => fired.has(keyOf(one.file)) || fired.has(keyOf(one.file, one.site))
        );
        filesSeen.set(fired, new Set(seen.map((one) => one.file)));
      }
      const loaded = filesSeen.get(fired)?.has(file) || (targetOf(job, file).seesLoading ? false : void 0);
      if (site) return { loaded, ran: fired.has(keyOf(file, site)) };
      return { loaded };
    }
  };
}

// src/engine/baseline.ts
function refuseUseless(job, { command }, run2) {
  const output = tailOf(run2.output);
  if (run2.noTests) {
    throw new UserError(
      `\`${command}\` ran no tests. Point cmd or working-directory at the project's tests.`,
      output
    );
  }
  if (run2.endedBy === "memory") {
    throw new UserError(
      `\`${command}\` ran out of memory without any mutant. Use a larger machine, or fewer tests.`,
      output
    );
  }
  if (run2.endedBy === "time") {
    const limit = baselineLimits(job).seconds;
    throw new UserError(
      `\`${command}\` did not end within ${limit} seconds without any mutant. Turn off watch mode if it is on, or raise timeout.`,
      output
    );
  }
}
function withoutJudgeOfText(suite, { step, reading, output }) {
  const steps = suite.steps.filter((other) => other !== step);
  if (step.kind !== "test" && !reading.tests && steps.some(({ kind }) => kind !== "build")) {
    const note = `Left out \`${step.label}\`: it rejects an edit that changes no behaviour, so it is no test.`;
    return { ...suite, steps, notes: [...suite.notes, note] };
  }
  throw new UserError(
    `\`${step.label}\` fails on an edit that changes no behaviour${reading.failedTest ? ` (in ${reading.failedTest})` : ""}, so it would "catch" every mutant. It probably runs a formatter, a linter or a checksum: give cmd a command that only builds and tests.`,
    tailOf(output)
  );
}
async function attempt(job, group, suite) {
  const run2 = (versions2) => runSuite(job, suite, versions2, baselineLimits(job));
  const flaky = /* @__PURE__ */ new Set();
  const established = async (green, versions2, known2) => {
    refuseUseless(job, group, green);
    const broken = brokenLimit(job, green) && brokenLimit(job, await run2(versions2));
    if (broken) throw new UserError(`The tests ${broken}. Raise it, or leave it out.`);
    const limits = mutantLimits(job, green);
    return {
      suite,
      seconds: green.seconds,
      limits,
      flaky,
      sightOf: () => ({}),
      marks: false,
      hidesChecker: false,
      printsFailure: hidesFailure(green),
      ...known2
    };
  };
  const { versions, sightOf } = withProbes(job, group.mutants);
  let probed = await run2(versions);
  if (!probed.passed) {
    const bare = await run2([]);
    if (bare.endedBy) refuseUseless(job, group, bare);
    if (!bare.passed) return bare;
    const { failedTest } = probed.reading;
    if (!probed.endedBy) probed = await run2(versions);
    if (probed.passed) flaky.add(failedTest);
  }
  if (probed.passed) {
    const { fired } = probed;
    return established(probed, versions, {
      marks: true,
      sightOf: (mutant) => sightOf(mutant, fired)
    });
  }
  const rewordings = perFile(job, group.mutants, (target) => target.reworded());
  let reworded = await run2(rewordings);
  if (!reworded.passed) reworded = await run2(rewordings);
  if (!reworded.passed) return attempt(job, group, withoutJudgeOfText(suite, reworded));
  job.host.note(
    `Probes made \`${probed.step.label}\` fail, so slower traps tell which code the tests run.`
  );
  return established(reworded, rewordings, {
    hidesChecker: probed.step.kind === "opaque" && probed.fired.size === 0
  });
}
async function establishBaseline(job, group) {
  let red;
  for (const suite of group.suites) {
    const result = await attempt(job, group, suite);
    if ("sightOf" in result) {
      if (red)
        job.host.note(
          `\`${red.step.label}\` fails with bugbait's adjustments, so it runs with fewer of them.`
        );
      for (const note of result.suite.notes) job.host.note(note);
      return result;
    }
    red = result;
  }
  if (red) refuseUseless(job, group, red);
  const missing = /([\w.-]+): (?:command )?not found$|: No module named (\w+)$/m.exec(
    red?.output ?? ""
  );
  if (missing) {
    throw new UserError(
      `\`${group.command}\` needs ${missing[1] ?? missing[2]}, which is not installed. Install the project and its test tools first, or give another cmd.`,
      tailOf(red?.output ?? "")
    );
  }
  throw new UserError(
    `The tests fail without any mutant, so they cannot judge one. Make \`${group.command}\` pass, or give another cmd.`,
    tailOf(red?.output ?? "")
  );
}

// src/engine/reach.ts
var NOT_BUILT = "it is not built on this platform, or with these features";
async function passesWith({ job, baseline }, versions) {
  const passes = async () => (await runSuite(job, baseline.suite, versions, baseline.limits)).passed;
  return await passes() || baseline.flaky.size > 0 && await passes();
}
async function notBuilt(inquiry, mutants) {
  const found = /* @__PURE__ */ new Set();
  const regions = groupBy(
    mutants,
    ({ file, conditional }) => conditional && `${conditional.start} ${file}`
  );
  for (const members of regions.values()) {
    const region = members[0]?.conditional;
    const versions = region && perFile(inquiry.job, members, (target) => target.broken(region));
    if (versions && await passesWith(inquiry, versions))
      for (const one of members) found.add(one);
  }
  return found;
}
async function recordUnreached(inquiry, mutants, isLoaded) {
  const { job, baseline, judgement } = inquiry;
  const absent = await notBuilt(inquiry, mutants);
  for (const mutant of mutants) {
    const { language } = targetOf(job, mutant.file);
    const loaded = isLoaded(mutant);
    judgement.outcomes.delete(mutant);
    if (!loaded && baseline.suite.languages?.includes(language) === false) {
      judgement.unrunnable = true;
      judgement.unassessed.set(mutant, `the test command runs no ${language} code`);
    } else if (absent.has(mutant)) {
      judgement.unassessed.set(mutant, NOT_BUILT);
    } else {
      const reason = loaded === false ? "file-not-loaded" : "line-not-run";
      judgement.outcomes.set(mutant, { status: "unreached", reason });
    }
  }
}
async function settleUnprobed(inquiry, mutants) {
  const { job, baseline } = inquiry;
  const isLoaded = (mutant) => baseline.sightOf(mutant).loaded;
  const silent = mutants.filter(
    (mutant) => baseline.sightOf(mutant).ran === false || isLoaded(mutant) === false
  );
  if (silent.length === 0) return;
  const traps = perFile(
    job,
    silent,
    (target, own) => target.trapped(own.some((mutant) => isLoaded(mutant) === false) ? "load" : sitesOf(own))
  );
  if (await passesWith(inquiry, traps)) return recordUnreached(inquiry, silent, isLoaded);
  baseline.marks = false;
  job.host.note(
    "The tests run code where probes cannot report, as in a container, so slower traps tell which."
  );
}
async function settleSurvivors(inquiry, survivors) {
  const { job, baseline, judgement } = inquiry;
  const unproven = survivors.filter((mutant) => {
    const { ran, loaded } = baseline.sightOf(mutant);
    return !(mutant.site ? ran : loaded);
  });
  for (const [path4, own] of groupBy(unproven, ({ file }) => file)) {
    const { seesLoading } = targetOf(job, path4);
    const springs = async (mutants, where) => !await passesWith(
      inquiry,
      perFile(job, mutants, (target) => target.trapped(where ?? sitesOf(mutants)))
    );
    const loaded = seesLoading ? await springs(own, "load") : void 0;
    const unreached = loaded === false ? own : [];
    for (const atSite of loaded === false ? [] : groupBy(own, placeOf).values()) {
      if (atSite[0]?.site && !await springs(atSite)) unreached.push(...atSite);
    }
    for (const mutant of own) judgement.outcomes.set(mutant, { status: "missed" });
    await recordUnreached(inquiry, unreached, () => loaded);
  }
  for (const mutant of survivors)
    if (!unproven.includes(mutant)) judgement.outcomes.set(mutant, { status: "missed" });
}
async function settleSiteless(inquiry, mutants) {
  const { outcomes, unassessed } = inquiry.judgement;
  const missed = mutants.filter((one) => !one.site && outcomes.get(one)?.status === "missed");
  for (const mutant of await notBuilt(inquiry, missed)) {
    outcomes.delete(mutant);
    unassessed.set(mutant, NOT_BUILT);
  }
}

// src/engine/controls.ts
var ATTEMPTS = 3;
async function runControl(job, baseline, limits) {
  const failedTests = [];
  for (; ; ) {
    const run2 = await runSuite(job, baseline.suite, [], { ...limits, seconds: 2 * limits.seconds });
    if (run2.passed) break;
    if (failedTests.push(run2.reading.failedTest) === ATTEMPTS) {
      throw new UserError(
        "The tests passed at first and now fail without any mutant, so their catches cannot be trusted. A service that they need may have stopped, or a mutant left bad state behind: make the tests set up what they need, and run again.",
        tailOf(run2.output)
      );
    }
  }
  for (const name of failedTests) baseline.flaky.add(name);
}
function describeFlakiness({ flaky }) {
  const names2 = [...flaky].filter(Boolean).slice(0, 3).join(", ");
  return `The tests are flaky${names2 && ` (${names2})`}: they both failed and passed on the same code. Each catch was repeated to rule out chance.`;
}

// src/engine/verdict.ts
var invalid = (detail, needsRepeat) => ({
  outcome: { status: "invalid", detail },
  needsRepeat
});
function rule({ passed, endedBy, step, reading }, { ran }, hidesChecker) {
  const { tests, failedTest, rejection } = reading;
  if (endedBy && !(failedTest && ran)) return { outcome: { status: "timeout", reason: endedBy } };
  if (passed) {
    if (ran !== false) return { outcome: { status: "missed" } };
    return { outcome: { status: "unreached", reason: "line-not-run" }, needsRepeat: true };
  }
  if (step.kind === "build") return invalid(rejection ?? `\`${step.label}\` failed`);
  if (rejection && (!failedTest || ran === false)) return invalid(rejection);
  if (ran === false) return invalid(`\`${step.label}\` failed before the mutated code ran`, true);
  if (step.kind === "opaque" && tests === "passed") {
    return invalid(`the tests passed, and something else in \`${step.label}\` failed`, true);
  }
  if (step.kind === "opaque" && hidesChecker && tests !== "failed") {
    return invalid(`\`${step.label}\` failed, with no sign that a test did`, true);
  }
  return { outcome: { status: "caught", caughtBy: failedTest }, needsRepeat: true };
}

// src/engine/trial.ts
var HIDDEN_FAILURES = 3;
function failuresNeeded({ flaky }, failedTest) {
  if (flaky.size === 0) return 2;
  return failedTest === void 0 || flaky.has(failedTest) ? 8 : 3;
}
function hadItsTime({ cpuSeconds, seconds }) {
  return cpuSeconds > 0.7 * seconds;
}
function plantingOf(job, { marks }, mutant) {
  if (marks) return withProbes(job, [mutant], mutant);
  return {
    versions: perFile(job, [mutant], (target) => target.mutated(mutant.edit)),
    sightOf: () => ({})
  };
}
function onceBuilt(suite, run2) {
  const firstOther = suite.steps.findIndex(({ kind }) => kind !== "build");
  return run2.step.kind === "build" ? suite : { ...suite, steps: suite.steps.slice(firstOther) };
}
function isShaky(baseline, { outcome, run: run2, repeats }) {
  const failed = outcome.status === "caught" || outcome.status === "invalid" && repeats > 1;
  return failed && repeats < failuresNeeded(baseline, run2.reading.failedTest);
}
async function tryMutant(job, baseline, mutant) {
  const { versions, sightOf } = plantingOf(job, baseline, mutant);
  const { limits } = baseline;
  let { suite } = baseline;
  let buildStands = true;
  let hidden = 0;
  const failedTests = [];
  for (let repeats = 1; ; repeats++) {
    let run2 = await runSuite(job, suite, versions, limits);
    if (run2.endedBy === "time" && !hadItsTime(run2)) {
      run2 = await runSuite(job, suite, versions, {
        ...limits,
        seconds: job.timeout ?? 2 * limits.seconds
      });
    }
    const sight = sightOf(mutant, run2.fired);
    if (suite.steps.length < baseline.suite.steps.length && !(sight.ran ?? sight.loaded)) {
      ({ suite } = baseline);
      buildStands = false;
      repeats--;
      continue;
    }
    if (hidesFailure(run2) && !baseline.printsFailure) {
      if (++hidden < HIDDEN_FAILURES) {
        repeats--;
        continue;
      }
      throw new UserError(
        `\`${run2.step.label}\` exits with 0 although tests fail, so caught bugs would look missed. A pipe or \`|| true\` in it may hide their exit code: give cmd a command that fails when a test does.`,
        tailOf(run2.output)
      );
    }
    const { outcome, needsRepeat } = rule(run2, sight, baseline.hidesChecker);
    if (run2.passed) for (const name of failedTests) baseline.flaky.add(name);
    else failedTests.push(run2.reading.failedTest);
    if (buildStands && (sight.ran ?? sight.loaded)) suite = onceBuilt(suite, run2);
    if (needsRepeat && repeats < failuresNeeded(baseline, run2.reading.failedTest)) continue;
    if (run2.passed && sight.loaded === false) {
      throw new UserError(
        `The tests passed without loading ${mutant.file}, which they loaded before. Something replays cached results, or keeps old code running: turn that cache or daemon off in cmd.`,
        tailOf(run2.output)
      );
    }
    return { outcome, run: run2, repeats };
  }
}

// src/engine/trials.ts
var MOST_FAILURES_UNCHECKED = 12;
function refuseIfAllRejected(trials) {
  const [first] = trials;
  const rejected = ({ outcome, run: run2 }) => outcome.status === "invalid" && run2.step.kind === "opaque";
  if (!first || !trials.every(rejected)) return;
  throw new UserError(
    `\`${first.run.step.label}\` rejected every mutant before a test could judge it. It probably runs a linter or a type checker: give cmd a command that only builds and tests.`,
    tailOf(first.run.output)
  );
}
async function runTrials(inquiry, mutants, onTried) {
  const { job, baseline, judgement } = inquiry;
  const trials = /* @__PURE__ */ new Map();
  let unchecked = [];
  function acceptUnchecked() {
    for (const mutant of unchecked) {
      const trial = trials.get(mutant);
      if (trial && !isShaky(baseline, trial)) judgement.outcomes.set(mutant, trial.outcome);
    }
    unchecked = [];
  }
  async function control(reserve = baseline.limits.reserve) {
    await runControl(job, baseline, { ...baseline.limits, reserve });
    acceptUnchecked();
  }
  async function tryEach(batch) {
    const survivors = [];
    for (const mutant of batch) {
      const trial = await tryMutant(job, baseline, mutant);
      if (!trials.has(mutant)) onTried();
      trials.set(mutant, trial);
      if (trial.outcome.status === "missed" && !baseline.marks) survivors.push(mutant);
      else unchecked.push(mutant);
      if (trial.run.passed) acceptUnchecked();
      else if (unchecked.length >= MOST_FAILURES_UNCHECKED) await control();
    }
    await settleSurvivors(inquiry, survivors);
  }
  function withdrawShaky() {
    const shaky = [...trials].filter(([, trial]) => isShaky(baseline, trial)).map(([mutant]) => mutant);
    for (const mutant of shaky) judgement.outcomes.delete(mutant);
    return shaky;
  }
  try {
    for (let batch = mutants, first = true; first || batch.length > 0; batch = withdrawShaky(), first = false) {
      await tryEach(batch);
      await control(0);
    }
    await settleSiteless(inquiry, mutants);
  } catch (error) {
    if (error instanceof Interruption && error.stop === "budget") await control(0);
    throw error;
  } finally {
    withdrawShaky();
    if (baseline.flaky.size > 0) job.host.note(describeFlakiness(baseline));
  }
  refuseIfAllRejected([...trials.values()]);
}

// src/engine/index.ts
var CONTROL_MARGIN = 1.5;
function progressCounter(host, total) {
  const began = performance.now();
  let done = 0;
  return () => {
    done += 1;
    const secondsLeft = (performance.now() - began) / 1e3 / done * (total - done);
    host.progress({ done, total, secondsLeft });
  };
}
async function judgeAll(job, judgement) {
  const inquiries = /* @__PURE__ */ new Map();
  for (const group of job.groups) {
    const baseline = await establishBaseline(job, group);
    baseline.limits.reserve = CONTROL_MARGIN * baseline.seconds + 0.5;
    const inquiry = { job, baseline, judgement };
    await settleUnprobed(inquiry, group.mutants);
    inquiries.set(group, inquiry);
  }
  const open2 = job.order.filter(
    (mutant) => !judgement.outcomes.has(mutant) && !judgement.unassessed.has(mutant)
  );
  const chosen = open2.slice(0, job.max || void 0);
  const onTried = progressCounter(job.host, chosen.length);
  for (const [group, inquiry] of inquiries) {
    const own = new Set(group.mutants);
    await runTrials(
      inquiry,
      chosen.filter((mutant) => own.has(mutant)),
      onTried
    );
  }
}
async function judgeMutants(job) {
  const judgement = { outcomes: /* @__PURE__ */ new Map(), unassessed: /* @__PURE__ */ new Map() };
  try {
    await judgeAll(job, judgement);
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    judgement.stopped = error.stop;
  }
  return judgement;
}

// src/model/host.ts
function noting(host) {
  const notes = [];
  const note = (sentence) => {
    if (notes.includes(sentence)) return;
    notes.push(sentence);
    host.log(sentence);
  };
  return { ...host, note, notes };
}

// src/model/gate.ts
function count(outcomes) {
  const counts = {
    caught: 0,
    missed: 0,
    unreached: 0,
    timeout: 0,
    invalid: 0,
    ignored: 0,
    skipped: 0
  };
  for (const { status } of outcomes) counts[status === "untried" ? "skipped" : status] += 1;
  return counts;
}
var TRIES_THAT_MUST_MEASURE = 5;
function isVoid(counts, stop) {
  if (stop === "cancelled" || stop === "unrunnable") return true;
  const measured = counts.caught + counts.missed + counts.unreached;
  const tried = counts.timeout + counts.invalid;
  const stoppedEarly = stop !== void 0 || counts.skipped > 0;
  return measured === 0 && (stoppedEarly || tried >= TRIES_THAT_MUST_MEASURE);
}
function judge(counts, policy, stop) {
  const gaps = counts.missed + (policy.allowUnreached ? 0 : counts.unreached);
  const score = counts.caught + gaps === 0 ? null : counts.caught / (counts.caught + gaps);
  const failing = policy.minScore === void 0 ? gaps > 0 : score !== null && score < policy.minScore;
  const partial = counts.skipped > 0 && !policy.allowPartial;
  const voided = isVoid(counts, stop);
  const measures = { complete: counts.skipped === 0 && !voided, score };
  if (failing && policy.failOnMissed) return { result: "missed", exitCode: 1, ...measures };
  if (partial || voided) return { result: "incomplete", exitCode: 3, ...measures };
  return { result: failing ? "missed" : "passed", exitCode: 0, ...measures };
}

// src/model/report.ts
function buildReport(findings, policy) {
  const { base, ...rest } = findings;
  const { allowPartial, allowUnreached, failOnMissed, minScore } = policy;
  const counts = count(findings.mutants);
  return {
    schema: 1,
    base,
    ...judge(counts, policy, findings.stopped),
    ...counts,
    policy: { allowPartial, allowUnreached, failOnMissed, minScore },
    ...rest
  };
}
var STRICT = { allowPartial: false, allowUnreached: false, failOnMissed: true };
function errorReport(error, base = "") {
  const known2 = error instanceof UserError;
  return {
    ...buildReport({ base, mutants: [], notAssessed: [], notes: [] }, STRICT),
    result: "error",
    exitCode: 2,
    complete: false,
    message: known2 ? error.message : `Internal error, please report it: ${messageOf(error)}`,
    output: known2 ? error.output : error?.stack
  };
}

// src/mutate/identity.ts
import { createHash as createHash2 } from "node:crypto";
function hash(text2) {
  return createHash2("sha256").update(text2).digest("hex").slice(0, 8);
}
var nameOf = (node) => node?.text.replace(/\s+/g, " ") ?? "";
var namesInside = /* @__PURE__ */ new WeakMap();
function functionName({ outer }) {
  if (!outer) return "";
  let name = namesInside.get(outer);
  if (name === void 0) {
    name = [functionName(outer), nameOf(outer.parts.name)].filter(Boolean).join(".");
    namesInside.set(outer, name);
  }
  return name;
}
function bearingOn(sites, isTouched) {
  const ownName = ({ role, parts }) => role === "function" || role === "class" ? nameOf(parts.name) : "";
  const topName = (site) => (functionName(site) || ownName(site)).split(".", 1)[0];
  const names2 = new Set(sites.filter(isTouched).map(topName));
  return sites.filter((site) => names2.has(topName(site)));
}
function identities(text2, candidates) {
  const seen = /* @__PURE__ */ new Map();
  return new Map(
    candidates.map((candidate) => {
      const { site, operator, shown } = candidate;
      const edit = `${text2.slice(shown.start, shown.end)}\0${shown.text}`.replace(/\s+/g, "");
      const key = `${functionName(site)}\0${operator}\0${edit}`;
      const occurrence = seen.get(key) ?? 0;
      seen.set(key, occurrence + 1);
      return [candidate, `${key}\0${occurrence}`];
    })
  );
}
function claimId(id, taken) {
  while (taken.has(id)) id = hash(id);
  taken.add(id);
  return id;
}

// src/mutate/sample.ts
function groupBy2(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
function interleave(groups) {
  const rounds = [];
  for (const group of groups) group.forEach((item, round) => (rounds[round] ??= []).push(item));
  return rounds.flat();
}
function spreadOrder(mutants, seed) {
  const shuffled = mutants.map((mutant) => ({ mutant, rank: hash(`${seed}\0${mutant.id}`) + mutant.id })).sort((a, b) => a.rank < b.rank ? -1 : 1).map(({ mutant }) => mutant);
  const spreadLine = (onLine) => interleave(groupBy2(onLine, ({ operator }) => operator));
  const spreadFile = (inFile) => interleave(groupBy2(inFile, ({ line }) => line).map(spreadLine));
  return interleave(groupBy2(shuffled, ({ file }) => file).map(spreadFile));
}

// src/mutate/target.ts
import { readFileSync as readFileSync3 } from "node:fs";

// src/languages/index.ts
import { posix } from "node:path";

// src/model/language.ts
var ROLES = [
  // What operators change.
  "comparison",
  // parts: operator
  "arithmetic",
  // parts: left, operator, right
  "logic",
  // parts: operator
  "negation",
  // parts: operator
  "boolean",
  "number",
  "returned",
  // a returned value; parts: statement
  "callee",
  // the name of a function that has an opposite
  "jump",
  // a `break` or `continue` keyword
  "condition",
  // of an `if`, an `unless`, a ternary or a comprehension's filter
  "loopCondition",
  "call",
  // a call whose value is not used
  "raise",
  // parts: operand, where the spelling needs it
  "optional",
  // a call or access that gives none for none, as `a?.b`; parts: operator
  "fallback",
  // a value with a default for none, as `a ?? b`; parts: left, right
  "range",
  // parts: operator
  "pattern",
  // a regex literal, or a string literal that a regex call is given as its pattern
  "string",
  // a literal with no interpolation
  "body",
  // of a named function
  // Regions. Nothing is changed inside a type or a test.
  "function",
  // parts: name, unless it is anonymous
  "class",
  // parts: name
  "loop",
  "switch",
  // anything but a loop that `break` leaves
  "type",
  "test",
  // Facts.
  "comment",
  "invocation",
  // any call, macro call or construction; parts: arguments (its name is what precedes)
  "guard",
  // an `if` with no `else`, or a loop; parts: then (its block or statement)
  "binding",
  // a value that is given a name: assignment, keyword argument, field, default; parts: name
  "group",
  // parentheses; parts: operand
  "sequence",
  // evidently a string or a list, so its `+` is not arithmetic
  "sequenceName"
  // the name in a declaration of a variable that holds one
];
function enclosing(site, ...roles) {
  let region = site.outer;
  while (region && !roles.includes(region.role)) region = region.outer;
  return region;
}
function replace(node, text2) {
  return { start: node.startIndex, end: node.endIndex, text: text2 };
}
function insert(offset, text2) {
  return { start: offset, end: offset, text: text2 };
}

// src/languages/c/probes.ts
var WARNINGS = `pragmas pedantic declaration-after-statement overlength-strings unused-variable
  unused-parameter unused-function unused-value unused-result unused-but-set-variable
  unused-but-set-parameter unused-const-variable unused-macros parentheses dangling-else empty-body
  logical-not-parentheses logical-op type-limits tautological-compare bool-compare address
  int-in-bool-context duplicated-cond duplicated-branches return-type implicit-fallthrough
  switch-unreachable uninitialized maybe-uninitialized array-bounds stringop-overflow
  stringop-overread stringop-truncation format-overflow format-truncation nonnull null-dereference
  restrict use-after-free free-nonheap-object dangling-pointer div-by-zero overflow strict-overflow
  conversion sign-conversion sign-compare shift-count-overflow shift-count-negative shift-overflow
  aggressive-loop-optimizations infinite-recursion alloc-size-larger-than memset-transposed-args
  misleading-indentation zero-as-null-pointer-constant missing-declarations redundant-decls
  stack-protector inline suggest-attribute=const suggest-attribute=pure suggest-attribute=noreturn`;
var SILENCER = [
  "#if defined(__clang__)",
  '#pragma clang diagnostic ignored "-Weverything"',
  "#elif defined(__GNUC__)",
  ...WARNINGS.split(/\s+/).map((name) => `#pragma GCC diagnostic ignored "-W${name}"`),
  "#endif",
  "#line 1\n"
].join("\n");
function stringLiteral(text2) {
  const bytes = [...Buffer.from(text2)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`);
  return `"${bytes.join("")}"`;
}
function afterMacros(root) {
  const starts = /* @__PURE__ */ new Set();
  for (const block of root.descendantsOfType(["compound_statement", "case_statement"])) {
    const items = block.hasError ? block.namedChildren.filter((n) => n.type !== "comment") : [];
    items.forEach(({ type, startIndex }, index) => {
      if (items[index - 1]?.hasError && type !== "declaration") starts.add(startIndex);
    });
  }
  return starts;
}
var instrumentation = {
  runtime: "c/probe.h",
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `bugbait_${id}`;
    const governed = afterMacros(root);
    const hasCode = root.descendantsOfType("compound_statement").length > 0;
    return {
      seesLoading: hasCode,
      silencers: hasCode ? [insert(0, SILENCER)] : [],
      define({ folder = "", keyLimit, loadKey }) {
        const onLoad = `__attribute__((constructor)) static void HELPER_load(void) { HELPER(${loadKey}); }`;
        const helper = runtime2.slice(runtime2.indexOf("#ifndef")).replace("ON_LOAD", loadKey === void 0 ? "" : onLoad).replace("KEY_LIMIT", String(keyLimit)).replace("FOLDER", () => stringLiteral(folder)).replaceAll("HELPER", name);
        return hasCode ? [insert(0, `${helper}#line 1
`)] : [];
      },
      wrap({ form, start: start2 }, key) {
        const call = `${name}(${key})`;
        if (form === "body") return [`{ ${call}; `, " }"];
        const isAlone = form === "branch" || governed.has(start2);
        return [isAlone ? `if (${call}, 0) {} else ` : `${call}; `, ""];
      },
      breakBuild({ start: start2 }) {
        const directive = /(\\\r?\n|\/\*[^]*?\*\/|[^\r\n])*/y;
        directive.lastIndex = start2;
        directive.exec(text2);
        const end = directive.lastIndex;
        const next = text2.indexOf("\n", end) + 1;
        const isDirective2 = /^[ \t]*(#|\/\*)/.test(text2.slice(next, next + 200));
        return isDirective2 ? insert(end, "\n#error built") : insert(next, "@");
      }
    };
  }
};

// src/languages/c/query.ts
var STATEMENTS = `(expression_statement) (return_statement) (if_statement) (switch_statement)
  (while_statement) (do_statement) (for_statement) (for_range_loop) (break_statement)
  (continue_statement) (throw_statement) (co_return_statement) (co_yield_statement)`;
var BLOCK_ITEMS = `${STATEMENTS} (declaration declarator: (init_declarator))`;
var FUNCTION = `[(function_declarator) (pointer_declarator) (reference_declarator) (operator_cast)]`;
var NO_CHOICE = String.raw`^#\\s*(ifndef|if\\s*!\\s*defined)\\W*(\\w+)\\b[^#]*#\\s*define\\s+\\2\\b|^#.*__cplusplus.*\\s+extern\\s*.C.\\s*[{]\\s*#`;
var query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(unary_expression operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
(number_literal) @number
(return_statement (_) @returned) @statement
((call_expression function: (qualified_identifier scope: (_) @_scope name: (identifier) @callee)
  arguments: (argument_list (_))) (#eq? @_scope "std"))
(call_expression function: (identifier) @callee (#any-of? @callee "fmax" "fmin"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (condition_clause value: (expression) @condition))
(conditional_expression condition: (_) @condition consequence: (_))
(while_statement condition: (condition_clause value: (expression) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (call_expression) @call)
(throw_statement) @raise
(string_literal) @string
(function_definition declarator: ${FUNCTION} body: (compound_statement) @body)
((call_expression function: (_) @_name
  arguments: (argument_list [(string_literal) (raw_string_literal)] @pattern))
  (#match? @_name "^((std|boost)::w?regex|regcomp|RE2)$"))
((declaration type: (_) @_type declarator: (init_declarator value: [
  (argument_list . [(string_literal) (raw_string_literal)] @pattern)
  (initializer_list . [(string_literal) (raw_string_literal)] @pattern)]))
  (#match? @_type "^(((std|boost)::)?w?regex|RE2)$"))

(do_statement condition: (parenthesized_expression (number_literal) @keep.constant))
((initializer_list . (number_literal) @keep.constant .) (#eq? @keep.constant "0"))

(function_definition declarator: [
  (function_declarator declarator: (_) @name)
  (pointer_declarator declarator: (function_declarator declarator: (_) @name))
  (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name)))
  (reference_declarator (function_declarator declarator: (_) @name))
  (operator_cast type: (_) @name)]) @function
(lambda_expression) @function
(class_specifier name: (_) @name body: (_)) @class
(struct_specifier name: (_) @name body: (_)) @class
[(while_statement) (do_statement) (for_statement) (for_range_loop)] @loop
(switch_statement) @switch

[(template_argument_list) (template_parameter_list) (type_descriptor) (type_definition)
 (enumerator_list) (bitfield_clause) (static_assert_declaration) (sizeof_expression) (decltype)
 (noexcept) (requires_clause) (concept_definition) (explicit_function_specifier) (alignas_qualifier)
 (attribute_specifier) (attribute_declaration) (gnu_asm_expression) (subscript_designator)
 (preproc_include)] @type
(array_declarator size: (_) @type)
(linkage_specification value: (_) @type)
(user_defined_literal (string_literal) @keep.string)
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
(if_statement "constexpr" condition: (_) @type)
(field_declaration declarator: [(function_declarator) (pointer_declarator declarator: (function_declarator))
  (reference_declarator (function_declarator))] default_value: (_) @type)
((call_expression function: (identifier) @_name) @type (#match? @_name "^_Static_assert$|STATIC_ASSERT$"))
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @test
  (#match? @_name "^(TYPED_)?TEST(_[FP])?$|^BOOST_\\w+_TEST_CASE$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) @test . (compound_statement))
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) . (compound_statement) @test)
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_range_loop body: (_) @then) @guard
(init_declarator declarator: (identifier) @name value: (_) @binding)
(assignment_expression left: [(identifier) @name (field_expression field: (_) @name)] right: (_) @binding)
(field_declaration declarator: (field_identifier) @name default_value: (_) @binding)
(optional_parameter_declaration declarator: (identifier) @name default_value: (_) @binding)
((expression_statement (binary_expression operator: "<<")) @arid.logging
  (#match? @arid.logging "^((std::)?w?c(err|log)\\b|(\\w+_)?[DVP]?LOG(_\\w+)?\\b|q(Debug|Info|Warning|Critical)\\b)"))
((call_expression function: (_) @_name arguments: (argument_list (identifier) @_stream)) @arid.logging
  (#match? @_name "^(std::)?(v?fprintf|fputs|fflush)$") (#eq? @_stream "stderr"))
; These are not known by a call's name, so their guards need a pattern too. The test must do no work.
((if_statement condition: (condition_clause value: (expression) @arid.logging)
  consequence: [(expression_statement) @_log (compound_statement . (expression_statement) @_log .)] !alternative)
  (#match? @_log "^(std::)?(w?c(err|log)\\s*<<|v?fprintf\\s*\\(\\s*stderr\\b)")
  (#not-match? @arid.logging "[\\w>)\\]]\\s*\\(|\\+\\+|--|<<|>>|[^=!<>]=[^=]"))
[(string_literal) (raw_string_literal) (concatenated_string)] @sequence
((call_expression function: (_) @_name) @sequence
  (#match? @_name "^(std::)?(to_)?w?string$|[.>](str|substr|string)$"))
((_ type: [(qualified_identifier) (type_identifier)] @_type declarator: [
  (identifier) @sequenceName (field_identifier) @sequenceName
  (reference_declarator (identifier) @sequenceName)
  (init_declarator declarator: (identifier) @sequenceName)])
  (#match? @_type "^(std::)?w?string$"))

; Only statements get probes: an expression may have to be constant, or be a macro's argument.
(compound_statement [${BLOCK_ITEMS}] @probe.statement)
(case_statement [${BLOCK_ITEMS}] @probe.statement)
(if_statement consequence: [${STATEMENTS}] @probe.branch)
(else_clause [${STATEMENTS}] @probe.branch)
(_ body: [${STATEMENTS}] @probe.branch)
(labeled_statement [${STATEMENTS}] @probe.branch)
(compound_statement [
  (preproc_if [${STATEMENTS}] @probe.branch) (preproc_ifdef [${STATEMENTS}] @probe.branch)
  (_ alternative: (preproc_else [${STATEMENTS}] @probe.branch))])
(function_definition declarator: ${FUNCTION} body: (compound_statement) @probe.body)
; A pragma must touch its loop.
(_ (preproc_call) . (for_statement) @keep.probe)

((_ (type_qualifier) @_qualifier) @static (#any-of? @_qualifier "constexpr" "consteval" "constinit"))
((declaration (storage_class_specifier) @_class) @static (#eq? @_class "static"))
(case_statement value: (_) @static)
([(preproc_if) (preproc_ifdef)] @conditional (#not-match? @conditional "${NO_CHOICE}"))
[(preproc_else) (preproc_elif) (preproc_elifdef)] @conditional
`;

// src/languages/c/returns.ts
var NUMERIC = /^(std::)?(char|int|float|double|s?size_t|ptrdiff_t|off_t|time_t|u?int(\d+|ptr|max)_t|_Bool)$/;
var HAS_EMPTY_VALUE = /^std::(w?string(_view)?$|(vector|list|deque|(unordered_)?(map|set)|optional|(unique|shared)_ptr)<[^]*>$)/;
var ALREADY_ZERO = /^(NULL|nullptr|false|""|'\\0'|0(\.0*)?[fuUlL]*|\{\s*\}|std::nullopt|[\w:]*string\(\))$/;
function zeroOf(site) {
  const definition = enclosing(site, "function")?.node;
  const declarator = definition?.childForFieldName("declarator");
  if (declarator?.type === "pointer_declarator") return "NULL";
  if (!/^(function|lambda)_declarator$/.test(declarator?.type ?? "")) return void 0;
  const trailing = declarator?.namedChildren.find(({ type: type2 }) => type2 === "trailing_return_type");
  const type = trailing?.lastNamedChild ?? definition?.childForFieldName("type");
  if (!type) return void 0;
  if (type.text === "void") return "";
  if (type.text === "bool") return "false";
  if (type.type === "sized_type_specifier" || NUMERIC.test(type.text)) return "0";
  return HAS_EMPTY_VALUE.test(type.text) ? "{}" : void 0;
}
var spelled = (zero) => zero === "NULL" ? "0" : zero;
var lineBreaksOf = ({ text: text2 }) => text2.match(/\r?\n/g)?.join("") ?? "";
function emptyReturn(site) {
  const { node } = site;
  const zero = zeroOf(site);
  if (!zero || ALREADY_ZERO.test(node.text) || /^\s*#/m.test(node.text)) return void 0;
  return { shown: replace(node, zero), written: replace(node, spelled(zero) + lineBreaksOf(node)) };
}
function emptyBody(site) {
  const { node } = site;
  const zero = zeroOf(site);
  const statements2 = node.namedChildren.filter(({ isExtra }) => !isExtra);
  if (zero === void 0 || statements2.length === 0) return void 0;
  const [first] = statements2;
  const value = first?.type === "return_statement" && (first.firstNamedChild?.text ?? "0");
  if (value && ALREADY_ZERO.test(value)) return void 0;
  return {
    shown: replace(node, zero ? `{ return ${zero}; }` : "{}"),
    written: replace(node, `{ return ${spelled(zero)}; ${node.text} }`)
  };
}

// src/languages/c/refusals.ts
var POSITION = /(^|[.>:])(c?r?(begin|end)|data|c_str|now|(str|mem)r?(chr|str)|(lower|upper)_bound)$/;
var declared = /* @__PURE__ */ new WeakMap();
function pointersIn(scope, kind) {
  const scopes = declared.get(scope.tree) ?? /* @__PURE__ */ new Map();
  declared.set(scope.tree, scopes);
  if (!scopes.has(scope.id)) {
    const names2 = scope.descendantsOfType(["pointer_declarator", "array_declarator"]).map((declarator) => declarator.childForFieldName("declarator")).flatMap((name) => name?.type === kind ? name.text : []);
    scopes.set(scope.id, new Set(names2));
  }
  return scopes.get(scope.id);
}
function isPointer(node, site) {
  const field = (name) => node?.childForFieldName(name);
  const isField = (name = "") => pointersIn(site.node.tree.rootNode, "field_identifier").has(name);
  switch (node?.type) {
    case "identifier": {
      const scope = enclosing(site, "function")?.node;
      return scope && pointersIn(scope, "identifier").has(node.text) || isField(node.text);
    }
    case "field_expression":
      return isField(field("field")?.text);
    case "pointer_declarator":
      return true;
    case "pointer_expression":
      return node.text.startsWith("&");
    case "cast_expression":
      return field("type")?.text.endsWith("*") ?? false;
    case "call_expression":
      return POSITION.test(field("function")?.text ?? "");
    case "parenthesized_expression":
      return isPointer(node.firstNamedChild, site);
    case "binary_expression":
      return field("operator")?.text === "+" && isPointer(field("left"), site);
    default:
      return false;
  }
}
function refusesNumber(site, mutated) {
  const { node } = site;
  const holder = node.parent;
  const field = (name) => holder?.childForFieldName(name);
  const operator = field("operator")?.text ?? "=";
  if (holder?.type === "case_statement") {
    const labels = holder.parent?.namedChildren.map((arm) => arm.childForFieldName("value")?.text);
    return labels?.some((label2) => Number(label2) === Number(mutated)) ?? false;
  }
  if (/^[/%]=?$/.test(operator)) return field("right")?.id === node.id && !parseFloat(mutated);
  if (node.text !== "0") return false;
  if (holder?.type === "return_statement") return zeroOf(site) === "NULL";
  if (holder?.type === "field_initializer" || holder?.parent?.type === "field_initializer") {
    const name = holder.parent?.firstNamedChild?.text ?? "";
    return pointersIn(node.tree.rootNode, "field_identifier").has(name);
  }
  return /^[=!]?=$/.test(operator) && isPointer(field("left") ?? field("declarator"), site);
}
function endsFunction(site, statement) {
  const body = enclosing(site, "function")?.node.childForFieldName("body");
  const last = body?.namedChildren.findLast(({ isExtra }) => !isExtra);
  return zeroOf(site) !== "" && last?.id === statement?.id;
}
function isMisread(site) {
  if (enclosing(site, "function")) return false;
  let outer = site.node.parent;
  while (outer && !outer.type.endsWith("_statement")) outer = outer.parent;
  return outer !== null;
}
function refuses(site, mutated) {
  const { role, node, parts } = site;
  if (isMisread(site)) return true;
  switch (role) {
    case "arithmetic":
      if (mutated === "/") return Number(parts.right?.text) === 0;
      return /^[-+]/.test(mutated) && isPointer(parts.right, site);
    case "number":
      return refusesNumber(site, mutated);
    case "call":
      return node.parent?.parent?.type === "init_statement" || /^(std::)?(abort|_?exit)\b/.test(node.text) && endsFunction(site, node.parent);
    case "raise":
      return endsFunction(site, node);
    default:
      return false;
  }
}

// src/languages/c/index.ts
var spelling = {
  booleans: ["true", "false"],
  logic: [
    ["&&", "||"],
    ["and", "or"]
  ],
  opposites: [["==", "!="]],
  jumps: ["break", "continue"],
  callees: [
    ["max", "min"],
    ["fmax", "fmin"],
    ["max_element", "min_element"],
    ["any_of", "all_of"]
  ],
  // C has no `true` without a header.
  force: (condition, value) => `${value ? "1 ||" : "0 &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn,
  emptyBody,
  // Fits a macro that is a statement, and takes no `else` from an `if` round it.
  omit: ({ node }) => `if (1) {} else ${node.text}`,
  patternIn({ type, text: text2, startIndex, endIndex }) {
    const raw = type === "raw_string_literal";
    const [opening3, quote] = [text2.indexOf(raw ? "(" : '"') + 1, text2.indexOf('"')];
    return { start: startIndex + opening3, end: endIndex - (opening3 - quote), escaped: !raw };
  },
  emptyString: ({ text: text2 }) => `${/^(u8|[LuU])?/.exec(text2)?.[0]}""`
};
function member(name, extensions) {
  return {
    name,
    dialects: [{ extensions, grammar: "cpp", query, spelling, refuses }],
    instrumentation,
    aridCalls: {
      logging: /^(perror|v?syslog|printk|v?warnx?|spdlog\.\w+|(\w+_)?[DV]?LOG(_?[A-Z]+)?)$/,
      timing: /^(u|nano)?sleep$|^Sleep$|(^|\.)sleep_(for|until)$/,
      capacity: /\.(reserve|shrink_to_fit)$|^setvbuf$/,
      flags: /^(DEFINE_(bool|u?int\d+|double|string)|ABSL_FLAG)$/,
      unreachable: /^(assert|__builtin_unreachable|(std\.)?unreachable|(\w+_)?(ASSERT|UNREACHABLE))$/
    },
    testFiles: /(^test[-_].*|^(unit)?tests?|[-._](unit)?tests?|[a-z\d]Tests?)\.\w+$/,
    generatedFiles: /\.(pb|pb-c|tab|yy)\.\w+$|^(moc|qrc)_/,
    toolFiles: /^(conftest\.c|CMake\w+\.\w+|(catch|catch_amalgamated|doctest|acutest)\.\w+)$/
  };
}
var c = member("c", [".c", ".h"]);
var cpp = member("cpp", [".cc", ".cpp", ".cxx", ".c++", ".hh", ".hpp", ".hxx", ".h++"]);

// src/languages/literals.ts
var PLAIN = /[\w ./:-]/;
function bytesLiteral(text2) {
  const escaped = [...Buffer.from(text2)].map((byte) => {
    const character = String.fromCharCode(byte);
    return PLAIN.test(character) ? character : `\\x${byte.toString(16).padStart(2, "0")}`;
  });
  return `"${escaped.join("")}"`;
}
function unicodeLiteral(text2) {
  return JSON.stringify(text2).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/languages/csharp/syntax.ts
var FUNCTION2 = /^((method|constructor|destructor|accessor|property|indexer|(conversion_)?operator)_declaration|local_function_statement|lambda_expression|anonymous_method_expression)$/;
function above(node, type) {
  let outer = node.parent;
  while (outer && !type.test(outer.type)) outer = outer.parent;
  return outer ?? void 0;
}
var functionOf = (node) => above(node, FUNCTION2);
var padded = (text2, node) => text2 + node.text.replace(/[^\r\n]/g, "");
var typeText = (type) => type?.text.replace(/\/\/.*|\/\*[^]*?\*\//g, "").replace(/\s+/g, " ");
function resultType(node) {
  let owner = functionOf(node);
  if (owner?.type === "accessor_declaration") {
    if (owner.childForFieldName("name")?.text !== "get") return "void";
    owner = functionOf(owner);
  }
  if (!owner || owner.type.endsWith("_expression")) return void 0;
  const type = typeText(owner.childForFieldName("returns") ?? owner.childForFieldName("type"));
  if (!type) return "void";
  const isAsync = owner.children.some((one) => one.type === "modifier" && one.text === "async");
  return isAsync ? /<(.*)>/.exec(type)?.[1] ?? "void" : type;
}

// src/languages/csharp/probes.ts
var SILENCER2 = "#pragma warning disable\n";
var OWNERS = ["if", "for", "foreach", "while", "do", "using", "lock", "fixed"].map(
  (keyword) => `${keyword}_statement`
);
function embeddedStarts(root) {
  const inner = (node) => node.namedChildren.flatMap((one) => /^(preproc|labeled)_/.test(one.type) ? inner(one) : one);
  const statements2 = root.descendantsOfType(OWNERS).flatMap(inner);
  return new Set(statements2.map(({ startIndex }) => startIndex));
}
function valuesIn(root) {
  const types = /* @__PURE__ */ new Map();
  const asBlocks = [];
  for (const arrow of root.descendantsOfType("arrow_expression_clause")) {
    const value = arrow.namedChildren.find(({ isExtra }) => !isExtra);
    const type = resultType(arrow);
    if (value) types.set(value.startIndex, type);
    if (type !== "void") continue;
    const { startIndex } = arrow;
    const end = arrow.parent.endIndex;
    asBlocks.push(insert(startIndex, "/*"), insert(startIndex + 2, "*/{"), insert(end, "}"));
  }
  for (const member2 of root.descendantsOfType(["variable_declarator", "property_declaration"])) {
    const owner = member2.type === "variable_declarator" ? member2.parent : member2;
    const value = member2.namedChildren.findLast(({ isExtra }) => !isExtra);
    if (value) types.set(value.startIndex, typeText(owner?.childForFieldName("type")));
  }
  return { types, asBlocks };
}
var instrumentation2 = {
  runtime: "csharp/probe.cs",
  blocks: ["block", "declaration_list"],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `_bugbait_${id}`;
    const embedded = embeddedStarts(root);
    const { types, asBlocks } = valuesIn(root);
    const nextLine = (offset) => text2.indexOf("\n", offset) + 1 || text2.length;
    const restores = root.descendantsOfType("preproc_pragma").filter((pragma) => /\brestore\s*($|\/\/)/.test(pragma.text)).map(({ startIndex }) => nextLine(text2.indexOf("#", startIndex))).filter((offset) => offset < text2.length);
    const top = text2.startsWith("#!") ? nextLine(0) : 0;
    return {
      seesLoading: false,
      silencers: [top, ...restores].map((offset) => insert(offset, SILENCER2)),
      define({ folder = "", keyLimit }) {
        const helper = runtime2.slice(runtime2.indexOf("\n[")).replace("HELPER", name).replace("KEY_LIMIT", String(keyLimit)).replace("FOLDER", () => unicodeLiteral(folder));
        return [...asBlocks, insert(text2.length, `
${SILENCER2}${helper}`)];
      },
      wrap({ form, start: start2 }, key) {
        const hit = `${name}.Hit(${key})`;
        if (form === "statement")
          return embedded.has(start2) ? [`{ ${hit}; `, " }"] : [`${hit}; `, ""];
        const type = types.get(start2);
        return type === "void" ? [`${hit}; `, ""] : [`${hit} ? throw null : (${type})(`, ")"];
      },
      breakBuild: ({ start: start2 }) => insert(nextLine(text2.indexOf("#", start2)), "#error built\n")
    };
  }
};

// src/languages/csharp/query.ts
var STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (if_statement)
  (local_declaration_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
  (switch_statement) (try_statement) (using_statement) (lock_statement) (fixed_statement)
  (yield_statement) (break_statement) (continue_statement)]`;
var STRING = "[(string_literal) (verbatim_string_literal) (raw_string_literal)]";
var REGEX = String.raw`"(^|\\.)Regex$"`;
var query2 = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(relational_pattern ["<" "<=" ">" ">="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(prefix_unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (real_literal)] @number
(return_statement (_) @returned) @statement
(arrow_expression_clause (_) @returned) @statement
((invocation_expression function: (member_access_expression name: (identifier) @callee))
  (#match? @callee "^(Max|Min|Floor|Ceiling|(First|Last)(OrDefault)?|(Starts|Ends)With|(Order|Then)By(Descending)?)$"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (_) @condition)
(conditional_expression condition: (_) @condition)
(where_clause (_) @condition)
(when_clause (_) @condition)
(catch_filter_clause (_) @condition)
(while_statement condition: (_) @loopCondition)
(do_statement condition: (_) @loopCondition)
(for_statement condition: (_) @loopCondition)
(expression_statement [(invocation_expression) (await_expression (invocation_expression))] @call)
(arrow_expression_clause [(invocation_expression) (await_expression (invocation_expression))] @call)
; Anywhere else, the compiler may count on a throw to end its path.
(if_statement consequence: [(throw_statement) @raise (block (throw_statement) @raise)] !alternative)
(conditional_access_expression "?" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
((object_creation_expression type: (_) @_type arguments: (argument_list . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
((variable_declaration type: (_) @_type (variable_declarator
  (implicit_object_creation_expression (argument_list . (argument ${STRING} @pattern)))))
  (#match? @_type ${REGEX}))
((invocation_expression function: (member_access_expression expression: (_) @_type)
  arguments: (argument_list . (argument) . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
[(string_literal) (verbatim_string_literal)] @string
(method_declaration body: (block) @body)
(local_function_statement body: (block) @body)

; Without its endless loop, a method would lack a return.
(while_statement condition: (boolean_literal) @keep.constant)
(do_statement condition: (boolean_literal) @keep.constant)
; Which context an await resumes on is nothing that a unit test sees.
((invocation_expression function: (member_access_expression name: (_) @_name)
  arguments: (argument_list (argument (boolean_literal) @keep.constant))) (#eq? @_name "ConfigureAwait"))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(property_declaration name: (_) @name) @function
[(lambda_expression) (anonymous_method_expression) (operator_declaration) (indexer_declaration)
 (conversion_operator_declaration) (destructor_declaration)] @function
(class_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
[(attribute_list) (global_attribute) (array_type) (enum_declaration) (goto_statement)
 (interpolation_alignment_clause) (preproc_pragma) (preproc_line)] @type
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
((method_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(Fact|Theory|^Test|^TestCase|^TestCaseSource|TestMethod|^Benchmark)$"))
((class_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(TestFixture|TestClass)$"))

(comment) @comment
(invocation_expression arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name "=" (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)
(property_declaration name: (_) @name value: (_) @binding)
(parameter name: (_) @name "=" (_) @binding)
(argument name: (_) @name ":" (_) @binding)
(parenthesized_expression (_) @operand) @group
[${STRING} (interpolated_string_expression)] @sequence
((invocation_expression function: (_) @_name) @sequence
  (#match? @_name "^nameof$|^[Ss]tring\\.(Join|Format|Concat)$|\\.(ToString|Substring|Trim\\w*|To(Upper|Lower)\\w*|Pad(Left|Right))$"))
((member_access_expression name: (_) @_name) @sequence (#match? @_name "^(NewLine|Message|(Full)?Name)$"))
((parameter type: (_) @_type name: (_) @sequenceName) (#match? @_type "^string\\??$"))
((variable_declaration type: (_) @_type (variable_declarator name: (_) @sequenceName))
  (#match? @_type "^string\\??$"))
(variable_declarator name: (_) @sequenceName [${STRING} (interpolated_string_expression)])
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))
((throw_expression (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))

; Where probes go. None lies within an expression, so expression trees stay as they are.
${STATEMENT} @probe.statement
(arrow_expression_clause (_) @probe.value)
(property_declaration accessors: (_) value: (_) @probe.value)
(field_declaration (variable_declaration (variable_declarator "=" (_) @probe.value)))
((field_declaration (modifier) @_modifier) @static (#eq? @_modifier "const"))
((local_declaration_statement (modifier) @_modifier) @static (#eq? @_modifier "const"))
(parameter) @static
[(preproc_if) (preproc_elif) (preproc_else)] @conditional
(variable_declarator (initializer_expression) @keep.probe)
(property_declaration value: (initializer_expression) @keep.probe)
(arrow_expression_clause [(throw_expression) (ref_expression)] @static)
`;

// src/languages/csharp/assignment.ts
var PATTERNS = ["declaration_pattern", "var_pattern", "recursive_pattern", "list_pattern"];
var CHAIN = /^(binary|prefix_unary|parenthesized|conditional_access)_expression$/;
function within2(node, types) {
  const owner = functionOf(node)?.id;
  return node.descendantsOfType(types).filter((one) => functionOf(one)?.id === owner);
}
var patternsIn = (node) => within2(node, PATTERNS).filter((one) => one.lastNamedChild?.type === "identifier");
var outsIn = (node) => within2(node, ["argument"]).filter(
  (one) => one.children.some(({ type }) => type === "out") && !/\s_$/.test(one.text)
);
var assigns = (node) => patternsIn(node).length + outsIn(node).length > 0;
var hasLateOut = (node) => outsIn(node).some(
  (out) => /&&|\|\||\?/.test(node.text.slice(0, out.startIndex - node.startIndex))
);
var dependsOnResult = (node) => patternsIn(node).length > 0 || hasLateOut(node);
function isNegated(inner, condition) {
  let negated = false;
  for (let at = inner.parent; at && at.id !== condition.parent?.id; at = at.parent) {
    if (/^(!|not)$/.test(at.firstChild?.type ?? "")) negated = !negated;
  }
  return negated;
}
function breaksWhenForced(condition, value) {
  const outs = outsIn(condition);
  if ([...patternsIn(condition), ...outs].some((one) => isNegated(one, condition) !== value))
    return true;
  const then = condition.parent?.childForFieldName("consequence");
  return outs.some((out) => {
    const name = out.lastNamedChild?.childForFieldName("name")?.text;
    if (!then || !name || out.lastNamedChild?.type !== "declaration_expression") return true;
    const scope = above(condition, /^(block|arrow_expression_clause|compilation_unit)$/);
    const uses = (value ? then : scope)?.descendantsOfType("identifier") ?? [];
    return uses.some((use) => use.text === name && (value || use.startIndex >= then.endIndex));
  });
}
function leavesUnassigned({ role, node, parts }, mutated) {
  switch (role) {
    case "condition":
      return breaksWhenForced(node, mutated === "true");
    case "logic": {
      let chain = node;
      while (chain.parent && CHAIN.test(chain.parent.type)) chain = chain.parent;
      return dependsOnResult(chain);
    }
    case "negation":
    case "loopCondition":
      return dependsOnResult(node);
    case "comparison":
      return hasLateOut(node);
    case "call":
    case "returned":
      return outsIn(node).length > 0;
    case "fallback":
      return parts.right !== void 0 && outsIn(parts.right).length > 0;
    case "raise":
      return assigns(above(node, /^if_statement$/)?.childForFieldName("condition") ?? node);
    default:
      return false;
  }
}

// src/languages/csharp/refusals.ts
var LIMITS = new Set([7, 8, 15, 16, 31, 32, 63, 64].map((bits) => 2 ** bits));
var DATE = /\.(Utc)?Now$|\.Today$|(Date|At|Utc)$/;
var stringMembers = /* @__PURE__ */ new WeakMap();
function isStringMember(node) {
  if (!stringMembers.has(node.tree)) {
    const declared2 = node.tree.rootNode.text.matchAll(/\bstring\?? +(\w+)\s*[{=;]/g);
    stringMembers.set(node.tree, new Set([...declared2].map(([, name2]) => name2)));
  }
  const name = node.type === "member_access_expression" ? node.childForFieldName("name") : node;
  return name?.type === "identifier" && stringMembers.get(node.tree).has(name.text);
}
function switchOf(node) {
  const pattern = node.type === "relational_pattern" ? node : above(node, /_pattern$|_statement$|^switch_expression_arm$/);
  if (!pattern?.type.endsWith("_pattern")) return void 0;
  const owner = above(pattern, /^(switch_body|switch_expression|is_pattern_expression)$/);
  return owner?.type === "is_pattern_expression" ? void 0 : owner;
}
function mayClash(node, mutated) {
  if (!switchOf(node)) return false;
  if (node.type !== "integer_literal" || node.parent?.type !== "constant_pattern") return true;
  const arm = above(node, /^switch_(section|expression_arm)$/);
  return [arm?.previousNamedSibling, arm, arm?.nextNamedSibling].some((one) => {
    const label2 = one?.firstNamedChild?.text ?? "";
    return /[<>]/.test(label2) || label2.split(/\W+/).includes(mutated);
  });
}
function isDivisor(node) {
  const operator = node.parent?.childForFieldName("operator")?.text ?? "";
  return /^[/%]=?$/.test(operator) && node.parent?.childForFieldName("right")?.id === node.id;
}
function isUnprovable(node) {
  const REGION = /^preproc_(if|elif|else)$/;
  if (!above(node, REGION) || /_statement$|^block$/.test(node.type)) return false;
  const holder = above(node, /^(preproc_\w+|parameter|arrow_\w+)$|_statement$|(field|property)_d/);
  return /^(preproc_|parameter)/.test(holder.type) || /^[\w\s]*\bconst\s/.test(holder.text);
}
function breaksRule(site, mutated) {
  const { role, node, parts } = site;
  switch (role) {
    case "arithmetic": {
      const operands = [parts.left, parts.right];
      if (mutated === "/") return Number(parts.right?.text) === 0;
      if (mutated === "+") return DATE.test(parts.right?.text ?? "");
      return mutated.startsWith("-") && operands.some(isStringMember);
    }
    case "comparison":
      return node.type === "relational_pattern" && mutated.endsWith("=") && !!switchOf(node);
    case "number": {
      const value = Number(mutated.replace(/[ul]+$/i, ""));
      return LIMITS.has(value) || value === 0 && isDivisor(node) || mayClash(node, mutated);
    }
    case "boolean":
    case "string":
      return mayClash(node, mutated);
    case "condition":
      return /_pattern$/.test(node.parent?.parent?.type ?? "");
    case "call":
      return node.parent?.type === "arrow_expression_clause" && resultType(node) !== "void";
    case "jump": {
      const loop2 = enclosing(site, "loop")?.node;
      const condition = loop2?.childForFieldName("condition")?.text ?? "true";
      return mutated === "break" && loop2?.type !== "foreach_statement" && condition === "true";
    }
    default:
      return false;
  }
}
var refuses2 = (site, mutated) => breaksRule(site, mutated) || leavesUnassigned(site, mutated) || isUnprovable(site.node);

// src/languages/csharp/rewrites.ts
var ALREADY_ZERO2 = /^(null!?|false|default(\(.*\))?!?|0(\.0*)?[a-z]*)$/i;
var NUMERIC2 = /^(s?byte|u?short|n?u?int|u?long|float|double|decimal)$/;
function zeroOf2(type) {
  if (!type || /^(void$|ref |([\w.]+\.)?Task\b)/.test(type)) return void 0;
  if (NUMERIC2.test(type)) return "0";
  if (type === "bool") return "false";
  return /^(string|object)$|\]$/.test(type) ? "null" : "default";
}
function exchanged(node, text2) {
  return { shown: replace(node, text2), written: replace(node, padded(text2, node)) };
}
function emptyReturn2({ node }) {
  const zero = zeroOf2(resultType(node));
  if (!zero || ALREADY_ZERO2.test(node.text) || node.type === "throw_expression") return void 0;
  return exchanged(node, zero);
}
function emptyBody2({ node }) {
  const type = resultType(node);
  const zero = zeroOf2(type);
  const parameters = functionOf(node)?.childForFieldName("parameters")?.text ?? "";
  if (node.namedChildren.every(({ isExtra }) => isExtra)) return void 0;
  if (!zero && type !== "void" || /\bout\s/.test(parameters)) return void 0;
  const isIterator = node.descendantsOfType("yield_statement").length > 0;
  const exit = isIterator ? "yield break;" : zero ? `return ${zero};` : "return;";
  return {
    shown: replace(node, `{ ${exit} }`),
    written: replace(node, `{ ${exit}${node.text.slice(1)}`)
  };
}
function omit({ node }) {
  const isBody = node.parent?.type === "arrow_expression_clause";
  return isBody ? padded("_ = 0", node) : `while (false) ${node.text}`;
}
function unguard({ node, parts: { operator } }) {
  let value = node.childForFieldName("condition");
  while (value && /^(binary|prefix_unary|await|cast|conditional)_expression$/.test(value.type))
    value = value.lastNamedChild;
  const isPlain = /^(identifier|(member_access|element_access|invocation|parenthesized)_\w+)$/;
  if (!value || !operator || !isPlain.test(value.type)) return void 0;
  if (value.type !== "parenthesized_expression" && /\?\s*[.[]/.test(value.text)) return void 0;
  const name = `_bugbait${operator.startIndex}`;
  const failure = "throw new global::System.NullReferenceException()";
  const checked = `(${value.text} is var ${name} && (object)${name} == null ? ${failure} : ${name})`;
  return { shown: replace(operator, ""), written: replace(value, checked) };
}
function dropFallback({ node, parts: { right } }) {
  const isMisread2 = node.parent?.type === "conditional_access_expression";
  if (!right || isMisread2 || ALREADY_ZERO2.test(right.text)) return void 0;
  return exchanged(right, "default");
}
function patternIn({
  text: text2,
  startIndex,
  endIndex
}) {
  const [, at = "", quotes = ""] = /^(@?)("{3,}|")/.exec(text2) ?? [];
  const width = at ? 1 : quotes.length;
  if (!text2.endsWith('"') || text2.includes("\n")) return void 0;
  const escaped = !at && width === 1;
  return { start: startIndex + at.length + width, end: endIndex - width, escaped };
}

// src/languages/csharp/index.ts
var spelling2 = {
  booleans: ["true", "false"],
  logic: [["&&", "||"]],
  opposites: [["==", "!="]],
  jumps: ["break", "continue"],
  callees: [
    ["Max", "Min"],
    ["Floor", "Ceiling"],
    ["First", "Last"],
    ["FirstOrDefault", "LastOrDefault"],
    ["StartsWith", "EndsWith"],
    ["OrderBy", "OrderByDescending"],
    ["ThenBy", "ThenByDescending"]
  ],
  // The condition stays, since it may declare variables.
  force: (condition, value) => `${value ? "true ||" : "false &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn2,
  omit,
  unguard,
  dropFallback,
  patternIn,
  emptyString: ({ text: text2 }) => /u8$/i.test(text2) ? '""u8' : '""',
  emptyBody: emptyBody2
};
var csharp = {
  name: "csharp",
  dialects: [{ extensions: [".cs"], grammar: "c-sharp", query: query2, spelling: spelling2, refuses: refuses2 }],
  instrumentation: instrumentation2,
  aridCalls: {
    logging: /\.Log(Trace|Debug|Information|Warning|Error|Critical)$|(^|\.)(Debug|Trace|Console\.Error)\.(Write|Trace|Print)\w*$|(^|\.)_?[Ll]og(ger)?\.(Verbose|Debug|Info|Information|Warn|Warning|Error|Fatal|Log|IsEnabled|BeginScope)$|[Aa]ctivity\.(SetTag|AddTag|AddEvent|SetStatus)$/,
    timing: /(^|\.)(Thread\.Sleep|Task\.Delay|CancelAfter)$/,
    capacity: /\.(EnsureCapacity|TrimExcess)$|^GC\.SuppressFinalize$/,
    unreachable: /(^|\.)Debug\.(Assert|Fail)$/
  },
  testFiles: /Tests?\.cs$/,
  testFolders: /\.(\w*Tests?|Specs)(\.|$)|^[A-Z]\w*Tests$/,
  generatedFiles: /\.([Dd]esigner|g|g\.i)\.cs$|(AssemblyInfo|AssemblyAttributes|ModelSnapshot)\.cs$/,
  generatedFolders: /^obj$/,
  toolFiles: /^(Build|GlobalSuppressions)\.cs$/
};

// src/languages/go/arid.ts
var aridQuery = String.raw`
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(const_spec name: (_) @name value: (expression_list . (_) @binding .))
(var_spec name: (_) @name value: (expression_list . (_) @binding .))
(short_var_declaration left: (expression_list . (_) @name .) right: (expression_list (_) @binding))
(assignment_statement
  left: (expression_list . (_) @name .) operator: "=" right: (expression_list (_) @binding))
(keyed_element . (_) @name (_) @binding .)

(import_declaration) @arid.imports
; A slice's length and a channel's buffer change what the program does. These do not.
((call_expression function: (identifier) @_name
  arguments: (argument_list . (_) . (_) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (identifier) @_name
  arguments: (argument_list . (map_type) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (selector_expression) @_name
  arguments: (argument_list (_) @arid.timing .)) (#eq? @_name "context.WithTimeout"))
`;
var aridCalls = {
  timing: /^time\.(After|Tick|NewTimer|NewTicker)$/,
  capacity: /^(slices|b|sb|buf|builder)\.Grow$/,
  flags: /(^p?flag|^flags|(^|\.)(Persistent)?Flags|[fF]lagSet)\.(Bool|Count|Duration|Float64|U?[iI]nt(64)?|String)(Slice|Array)?(Var)?P?$/
};

// src/languages/go/probes.ts
var PLATFORMS = `aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd
  plan9 solaris wasip1 windows zos 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle
  mips64 mips64le mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64
  wasm`.split(/\s+/);
var PLATFORM_FILE = new RegExp(`[^/]_(${PLATFORMS.join("|")})\\.go$`);
var CONSTRAINT = /^(\/\/(go:build|\s*\+build)\s|import "C")/m;
var instrumentation3 = {
  runtime: "go/probe.go",
  blocks: ["statement_list", "import_spec_list"],
  // A comment that touches `import "C"` is C code.
  keepsGapAfter: ["comment"],
  isConditional: ({ path: path4, text: text2 }) => PLATFORM_FILE.test(path4) || CONSTRAINT.test(text2),
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `_bugbait_${id}`;
    const code = runtime2.replaceAll("HELPER", name);
    const imports = [...code.matchAll(/^\t(\w+ "[\w/]+")$/gm)].map(([, one]) => `; import ${one}`);
    const clause = root.namedChildren.find(({ type }) => type === "package_clause");
    const [top, afterClause] = [clause?.startIndex ?? 0, clause?.endIndex ?? 0];
    return {
      seesLoading: true,
      silencers: [
        insert(top, "//nolint:all\n"),
        insert(text2.length, "\n//lint:file-ignore S*,U*,QF* bugbait\n")
      ],
      define({ folder = "", keyLimit, loadKey }) {
        const helper = code.slice(code.indexOf("\nvar ")).replace("KEY_LIMIT", String(keyLimit)).replace("FOLDER", () => bytesLiteral(folder));
        const onLoad = loadKey === void 0 ? "" : `
var _ = ${name}(${loadKey})
`;
        return [insert(afterClause, imports.join("")), insert(text2.length, helper + onLoad)];
      },
      wrap: ({ form }, key) => form === "statement" ? [`${name}(${key}); `, ""] : [`(${name}(${key}) == 0 && (`, "))"],
      // A type error, since gofmt also reads the files that are not built.
      breakBuild: () => insert(text2.length, '\nvar _ int = "built"\n')
    };
  }
};

// src/languages/go/query.ts
var query3 = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_statement
  left: (expression_list (_) @left) operator: ["+=" "-="] @operator right: (expression_list (_) @right)) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[(int_literal) (float_literal) (imaginary_literal)] @number
(return_statement (expression_list (_) @returned)) @statement
(call_expression function: (identifier) @callee (#any-of? @callee "max" "min"))
((selector_expression operand: (identifier) @_package field: (_) @callee)
  (#any-of? @_package "math" "slices") (#any-of? @callee "Max" "Min"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (_) @condition)
(for_statement
  [(binary_expression) (unary_expression) (call_expression) (identifier) (selector_expression)
   (index_expression) (parenthesized_expression)] @loopCondition)
(statement_list (expression_statement (call_expression) @call))

(break_statement "break" @keep.loop (label_name))
(continue_statement "continue" @keep.loop (label_name))

(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function
(func_literal) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: [
    (type_identifier) @name (generic_type type: (_) @name)
    (pointer_type [(type_identifier) @name (generic_type type: (_) @name)])]))) @class
(for_statement) @loop
[(expression_switch_statement) (type_switch_statement) (select_statement)] @switch

[(array_type) (type_declaration)] @type

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(interpreted_string_literal) (raw_string_literal)] @sequence
((call_expression function: [(identifier) (selector_expression)] @_name) @sequence
  (#match? @_name "^string$|^fmt\\.Sprint|^strconv\\.(Itoa|Format|Quote)|^strings\\.(Join|Re|To|Trim)|\\.(String|Error)$"))
((parameter_declaration name: (_) @sequenceName type: (_) @_type) (#eq? @_type "string"))
((var_spec name: (identifier) @sequenceName type: (_) @_type) (#eq? @_type "string"))
(const_spec name: (identifier) @sequenceName
  value: (expression_list . [(interpreted_string_literal) (raw_string_literal)] .))
(short_var_declaration
  left: (expression_list . (identifier) @sequenceName .)
  right: (expression_list [(interpreted_string_literal) (raw_string_literal)]))

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
(statement_list (_) @probe.statement)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(if_statement condition: (_) @probe.condition)
(for_statement
  [(call_expression) (identifier) (selector_expression) (index_expression) (unary_expression)
   (parenthesized_expression)] @probe.condition)
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; A goto would skip a probe before a label, and one after it would part it from its loop.
(labeled_statement) @keep.probe
(labeled_statement
  [(expression_statement) (return_statement) (assignment_statement) (short_var_declaration)
   (if_statement) (break_statement) (continue_statement)] @probe.statement)
(const_declaration) @static
`;

// src/languages/go/returns.ts
var NUMERIC3 = /^(u?int(8|16|32|64)?|uintptr|byte|rune|float(32|64)|complex\d+|time\.Duration)$/;
var NILABLE = /^(pointer|slice|map|channel|function|interface)_type$/;
var ALREADY_ZERO3 = /^(nil|false|""|``|0(\.0*)?|[\w.]+\{\s*\})$/;
function childrenOf(node) {
  return node?.namedChildren.filter((child2) => !child2.isExtra) ?? [];
}
function resultTypes(site) {
  const result = enclosing(site, "function")?.node.childForFieldName("result");
  if (result?.type !== "parameter_list") return result ? [result] : [];
  return childrenOf(result).flatMap((declaration) => {
    const names2 = declaration.childrenForFieldName("name").length;
    return Array(names2 || 1).fill(declaration.childForFieldName("type"));
  });
}
var declarations = /* @__PURE__ */ new WeakMap();
function underlying(type) {
  if (!declarations.has(type.tree)) {
    const specs = childrenOf(type.tree.rootNode).filter((node) => node.type === "type_declaration").flatMap(childrenOf);
    const entries = specs.flatMap((spec) => {
      const [name, meaning] = [spec.childForFieldName("name"), spec.childForFieldName("type")];
      return name && meaning ? [[name.text, meaning]] : [];
    });
    declarations.set(type.tree, new Map(entries));
  }
  return declarations.get(type.tree)?.get(type.text) ?? type;
}
function zeroOf3(named) {
  const { type, text: text2 } = underlying(named);
  if (NILABLE.test(type) || text2 === "error" || text2 === "any") return "nil";
  if (NUMERIC3.test(text2)) return "0";
  if (text2 === "string") return '""';
  if (text2 === "bool") return "false";
  return type === "struct_type" || type === "array_type" ? `${named.text}{}` : `*new(${named.text})`;
}
function emptyReturn3(site) {
  const { node } = site;
  const statement = site.parts.statement;
  if (ALREADY_ZERO3.test(node.text)) return void 0;
  const values = childrenOf(childrenOf(statement)[0]);
  const zeros = resultTypes(site).map(zeroOf3);
  const zero = values.length === 1 ? zeros.join(", ") : zeros[values.findIndex(({ id }) => id === node.id)];
  if (!zero) return void 0;
  const dead = values.length === 1 ? `return ${node.text}` : `_ = ${node.text}`;
  const before = statement.text.slice(0, node.startIndex - statement.startIndex);
  const after3 = statement.text.slice(node.endIndex - statement.startIndex);
  return {
    shown: replace(node, zero),
    written: replace(
      statement,
      `if false { ${dead} }; ${before.replace(/\w$/, "$& ")}${zero}${after3}`
    )
  };
}

// src/languages/go/refusals.ts
function mustTerminate(site, node) {
  if (resultTypes(site).length === 0) return false;
  const body = enclosing(site, "function")?.node.childForFieldName("body");
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (outer.id === body?.id) return true;
    if (outer.type === "for_statement") return false;
    if (outer.type === "statement_list" && childrenOf(outer).at(-1)?.id !== inner.id) return false;
  }
  return false;
}
function isDivisor2(number) {
  const operand = number.parent?.type === "expression_list" ? number.parent : number;
  const operation = operand.parent;
  return operation?.childForFieldName("right")?.id === operand.id && /^[/%]=?$/.test(operation.childForFieldName("operator")?.text ?? "");
}
function rivalsOf(number) {
  const holder = number.parent;
  const entry = holder?.parent;
  if (entry?.type === "expression_case") {
    return childrenOf(entry.parent).flatMap((arm) => childrenOf(arm.childForFieldName("value")));
  }
  if (entry?.type === "keyed_element" && entry.firstNamedChild?.id === holder?.id) {
    return [entry.previousNamedSibling, entry.nextNamedSibling].flatMap(
      (neighbour) => neighbour?.firstNamedChild ?? []
    );
  }
  return [];
}
function refuses3(site, mutated) {
  const { role, node, parts } = site;
  switch (role) {
    case "arithmetic":
      return mutated === "/" && Number(parts.right?.text) === 0;
    case "number":
      return Number(mutated) === 0 && isDivisor2(node) || rivalsOf(node).some(({ text: text2 }) => Number(text2) === Number(mutated));
    case "call":
      return node.childForFieldName("function")?.text === "panic" && mustTerminate(site, node);
    case "jump": {
      const loop2 = enclosing(site, "loop");
      return mutated === "break" && loop2 !== void 0 && mustTerminate(site, loop2.node);
    }
    default:
      return false;
  }
}

// src/languages/go/index.ts
var spelling3 = {
  booleans: ["true", "false"],
  logic: [["&&", "||"]],
  opposites: [["==", "!="]],
  jumps: ["break", "continue"],
  callees: [
    ["max", "min"],
    ["Max", "Min"]
  ],
  force: (condition, value) => `${value ? "true ||" : "false &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn3,
  omit: ({ node }) => `if false { ${node.text} }`
};
var go = {
  name: "go",
  dialects: [{ extensions: [".go"], grammar: "go", query: query3 + aridQuery, spelling: spelling3, refuses: refuses3 }],
  instrumentation: instrumentation3,
  aridCalls,
  testFiles: /_test\.go$/,
  generatedFiles: /\.pb(\.gw)?\.go$|[._]gen\.go$|^zz_generated/,
  toolFiles: /^magefile\.go$/
};

// src/languages/java/flow.ts
var FUNCTION3 = /^(method|(compact_)?constructor)_declaration$|^lambda_expression$/;
var LOOP = /^(for|enhanced_for|while|do)_statement$/;
var HOLDS_STATEMENTS = /^(block|constructor_body|switch_block_statement_group)$/;
function childrenOf2(node) {
  return node?.namedChildren.filter((child2) => !child2.isExtra) ?? [];
}
function above2(node, types) {
  let outer = node.parent;
  while (outer && !types.test(outer.type)) outer = outer.parent;
  return outer ?? void 0;
}
function isSwitchValue(arm) {
  const holder = arm.parent?.parent?.parent;
  if (holder?.type === "expression_statement") {
    return holder.parent?.type === "switch_rule" && isSwitchValue(holder.parent);
  }
  const type = holder?.type ?? "";
  return !(HOLDS_STATEMENTS.test(type) || LOOP.test(type) || /^(if|labeled)_statement$/.test(type));
}
function binds(node, value) {
  if (!node) return false;
  const field = (name) => node.childForFieldName(name);
  if (node.type === "parenthesized_expression") return binds(childrenOf2(node)[0], value);
  if (node.type === "instanceof_expression") return value && !!(field("name") ?? field("pattern"));
  const operator = field("operator")?.text;
  if (operator === "!") return binds(field("operand"), !value);
  if (operator !== (value ? "&&" : "||")) return false;
  return binds(field("left"), value) || binds(field("right"), value);
}
function blankLocals(node) {
  return (above2(node, FUNCTION3)?.descendantsOfType("variable_declarator") ?? []).filter((declarator) => !declarator.childForFieldName("value")).map(({ text: text2 }) => text2);
}
function initialises(node) {
  const targets = node?.descendantsOfType("assignment_expression") ?? [];
  if (!node || targets.length === 0) return false;
  if (above2(node, FUNCTION3)?.type !== "method_declaration") return true;
  const blank = blankLocals(node);
  return targets.some((target) => blank.includes(target.childForFieldName("left")?.text ?? ""));
}
function isLast(node) {
  let next = node.nextNamedSibling;
  while (next?.isExtra) next = next.nextNamedSibling;
  return !next;
}
function mayComplete(statement) {
  const allAssigned = () => above2(statement, FUNCTION3)?.type === "method_declaration" && blankLocals(statement).length === 0;
  for (let inner = statement, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
    const { type } = outer;
    if (FUNCTION3.test(type)) return outer.childForFieldName("type")?.type === "void_type";
    if (type === "class_body" || type === "switch_rule" && isSwitchValue(outer)) return false;
    if (type === "switch_block_statement_group" && isSwitchValue(outer)) return false;
    if (type === "if_statement") {
      const condition = outer.childForFieldName("condition");
      if (binds(condition, false) || initialises(condition)) return false;
      if (!outer.childForFieldName("alternative")) return true;
    }
    if (LOOP.test(type) || HOLDS_STATEMENTS.test(type) && !isLast(inner)) return allAssigned();
  }
  return false;
}
function maySwapJump(keyword) {
  const loop2 = above2(keyword, LOOP);
  if (!loop2) return false;
  const condition = loop2.childForFieldName("condition")?.text ?? "true";
  if (loop2.type === "enhanced_for_statement" || !/^\(?\s*true\s*\)?$/.test(condition)) return true;
  const leaves = (other) => other.id !== keyword.parent?.id && childrenOf2(other).length === 0 && above2(other, /^(for|enhanced_for|while|do)_statement$|^switch_expression$/)?.id === loop2.id;
  if (keyword.text === "continue" && blankLocals(loop2).length > 0) return false;
  if (loop2.descendantsOfType("break_statement").some(leaves)) return true;
  return keyword.text === "continue" && mayComplete(loop2);
}

// src/languages/java/probes.ts
var WARNINGS2 = '"all", "divzero", "fallthrough", "finally"';
function silence(declaration) {
  const modifiers = childrenOf2(declaration).find(({ type }) => type === "modifiers");
  const own = childrenOf2(modifiers).find(
    (modifier) => /(^|\.)SuppressWarnings$/.test(modifier.childForFieldName("name")?.text ?? "")
  );
  const [argument] = childrenOf2(own?.childForFieldName("arguments"));
  const value = argument?.childForFieldName("value") ?? argument;
  if (!value)
    return [insert(declaration.startIndex, `@java.lang.SuppressWarnings({${WARNINGS2}}) `)];
  return value.type === "element_value_array_initializer" ? [insert(value.startIndex + 1, `${WARNINGS2}, `)] : [insert(value.startIndex, `{${WARNINGS2}, `), insert(value.endIndex, "}")];
}
function yieldingArms(root) {
  const rules = root.descendantsOfType("switch_rule").filter(isSwitchValue);
  return new Set(rules.flatMap((rule2) => childrenOf2(rule2).at(-1)?.startIndex ?? []));
}
var instrumentation4 = {
  runtime: "java/Probe.java",
  blocks: [],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `Bugbait${id}`;
    const yielding = yieldingArms(root);
    return {
      // The compiler copies constants into other classes, so a class matters even if never loaded.
      seesLoading: false,
      silencers: childrenOf2(root).filter(({ type }) => /^(class|interface|enum|record)_declaration$/.test(type)).flatMap(silence),
      define({ folder = "", keyLimit }) {
        const helper = runtime2.slice(runtime2.indexOf("\n/**")).replaceAll("HELPER", name).replace("KEY_LIMIT", String(keyLimit)).replace("FOLDER", () => unicodeLiteral(folder));
        return [insert(text2.length, helper)];
      },
      wrap({ form, start: start2 }, key) {
        const hit = `${name}.hit(${key})`;
        if (form === "statement") return [`${hit}; `, ""];
        if (form === "condition") return [`((${hit} && false) || (`, "))"];
        return [`{ ${hit}; ${form === "arm" && yielding.has(start2) ? "yield " : ""}`, " }"];
      }
    };
  }
};

// src/languages/java/query.ts
var INTEGER = "(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)";
var COMPUTED = "[(binary_expression) (unary_expression) (ternary_expression) (parenthesized_expression) (cast_expression)]";
var LONE_STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (break_statement)
  (continue_statement) (yield_statement) (if_statement)]`;
var query4 = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[${INTEGER} (decimal_floating_point_literal)] @number
(return_statement (_) @returned) @statement
((method_invocation object: (identifier) @_class name: (_) @callee)
  (#any-of? @_class "Math" "StrictMath" "Integer" "Long" "Double" "Float" "Collections")
  (#any-of? @callee "max" "min"))
((method_invocation object: (method_invocation) name: (_) @callee) (#any-of? @callee "anyMatch" "allMatch"))
((method_invocation object: (_) @_class name: (_) @operator) @range
  (#match? @_class "^(java\\.util\\.stream\\.)?(Int|Long)Stream$") (#any-of? @operator "range" "rangeClosed"))
((method_invocation name: (_) @_name arguments: (argument_list . (_) @left . (_) @right .)) @fallback
  (#any-of? @_name "requireNonNullElse" "requireNonNullElseGet"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (parenthesized_expression (_) @condition))
(ternary_expression condition: (_) @condition)
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (method_invocation)) @call
(throw_statement) @raise
(string_literal) @string
(method_declaration body: (block) @body)
((method_invocation object: (_) @_class name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#match? @_class "^(java\\.util\\.regex\\.)?Pattern$") (#eq? @_name "compile"))
((method_invocation name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#any-of? @_name "matches" "replaceAll" "replaceFirst" "split"))

(break_statement "break" @keep.loop (identifier))
(continue_statement "continue" @keep.loop (identifier))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(compact_constructor_declaration name: (_) @name) @function
(lambda_expression) @function
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(switch_expression) @switch

[(annotation) (annotation_type_declaration)] @type
((class_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @type
  (#match? @_name "(^|\\.)Generated$"))
((method_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @test
  (#match? @_name "(^|\\.)((Parameterized|Repeated)?Test|TestFactory|(Before|After)(Each|All|Class)|Benchmark)$"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(string_literal) @sequence
(method_invocation arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(enhanced_for_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)

((variable_declarator name: (_) @_name value: (_) @arid.version) (#eq? @_name "serialVersionUID"))
((object_creation_expression type: (_) @_type
  arguments: (argument_list . [${INTEGER} (binary_expression operator: ["*" "/" "-" "<<"])] @arid.capacity))
  (#match? @_type "^([a-z.]+\\.)?(String(Builder|Buffer)|Array(List|Deque)|\\w*Hash(Map|Set)|ByteArrayOutputStream)(<|$)"))
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#eq? @_type "AssertionError"))
(assert_statement) @arid.unreachable

; Where probes go. Nothing may come before this(...) or super(...).
(block (_) @probe.statement)
(constructor_body (_) @probe.statement)
(switch_block_statement_group (_) @probe.statement)
[(explicit_constructor_invocation) (switch_label)] @keep.probe
(method_declaration body: (block) @probe.braced)
(if_statement consequence: ${LONE_STATEMENT} @probe.braced)
(if_statement alternative: ${LONE_STATEMENT} @probe.braced)
(_ body: ${LONE_STATEMENT} @probe.braced)
(switch_rule (throw_statement) @probe.braced)
(switch_rule (expression_statement) @probe.arm)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(ternary_expression condition: (_) @probe.condition)
; A swapped && or || regroups its chain, so the chain is one site.
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; No wrapping passes a pattern's variables on both when true and when false.
([(binary_expression) (unary_expression) (instanceof_expression) (parenthesized_expression)] @keep.probe
  (#match? @keep.probe "\\binstanceof\\b"))
; A probe would keep these from being constants.
(switch_label) @static
((field_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED} @static)))
(constant_declaration declarator: (variable_declarator value: ${COMPUTED} @static))
(local_variable_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED})) @sealed
`;

// src/languages/java/types.ts
var NUMERIC4 = /^(byte|short|int|long|float|double|char)$/;
var BOXED = /^(Byte|Short|Integer|Long|Float|Double)$/;
var NUMERIC_MEMBER = /^(length|size|ordinal|hashCode|(lastI|i)ndexOf|\w+Value|M(AX|IN)_VALUE)$/;
var TEXT_MEMBER = /^(toString|substring|trim|format|join|repeat|get\w*(Name|Message|String))$/;
var DECLARATIONS = [
  "variable_declarator",
  "formal_parameter",
  "enhanced_for_statement",
  "method_declaration"
];
var declarations2 = /* @__PURE__ */ new WeakMap();
function declarationsIn(tree) {
  const known2 = declarations2.get(tree);
  if (known2) return known2;
  const found = /* @__PURE__ */ new Map();
  for (const node of tree.rootNode.descendantsOfType(DECLARATIONS)) {
    const typed = node.type === "variable_declarator" ? node.parent : node;
    const holder = node.type === "formal_parameter" ? node.parent : typed;
    const scope = node.type === "enhanced_for_statement" ? node : holder?.parent;
    const name = `${node.childForFieldName("name")?.text}${node.type === "method_declaration" ? "()" : ""}`;
    const type = typed?.childForFieldName("type")?.text;
    if (!scope || !type) continue;
    if (!found.has(name)) found.set(name, []);
    found.get(name)?.push({ start: scope.startIndex, end: scope.endIndex, type });
  }
  declarations2.set(tree, found);
  return found;
}
function declaredType(name, { tree, startIndex }) {
  const candidates = declarationsIn(tree).get(name) ?? [];
  return candidates.findLast(({ start: start2, end }) => start2 <= startIndex && startIndex < end)?.type ?? "";
}
function kindOfType(type = "") {
  if (type !== "char" && (NUMERIC4.test(type) || BOXED.test(type))) return "number";
  return /^(java\.lang\.)?(String|CharSequence|Object)$/.test(type) ? "text" : void 0;
}
function kindOfSum(...operands) {
  const kinds = operands.map(kindOf);
  return kinds.includes("text") ? "text" : kinds.find(Boolean);
}
function kindOf(node) {
  if (!node) return void 0;
  const field = (name) => node.childForFieldName(name);
  switch (node.type) {
    case "string_literal":
      return "text";
    case "identifier":
      return kindOfType(declaredType(node.text, node));
    case "parenthesized_expression":
      return kindOf(childrenOf2(node)[0]);
    case "cast_expression":
      return kindOfType(field("type")?.text);
    case "array_access":
      return kindOfType(declaredType(field("array")?.text ?? "", node).replace("[]", ""));
    case "ternary_expression":
      return kindOfSum(field("consequence"), field("alternative"));
    case "binary_expression":
      return field("operator")?.text === "+" ? kindOfSum(field("left"), field("right")) : "number";
    case "field_access":
    case "method_invocation": {
      const name = (field("field") ?? field("name"))?.text ?? "";
      if (NUMERIC_MEMBER.test(name) || field("object")?.text === "Math") return "number";
      if (TEXT_MEMBER.test(name)) return "text";
      return kindOfType(declaredType(field("field") ? name : `${name}()`, node));
    }
    default:
      return /(integer|point)_literal$|^(unary|update)_/.test(node.type) ? "number" : void 0;
  }
}
function isAddition({ node, parts }, resultType3) {
  const kind = kindOfSum(parts.left, parts.right);
  if (kind) return kind === "number";
  const holder = node.parent;
  if (holder?.type === "return_statement") return kindOfType(resultType3) === "number";
  const target = holder?.type === "variable_declarator" ? "name" : "left";
  return kindOf(holder?.childForFieldName(target)) === "number";
}

// src/languages/java/returns.ts
var ALREADY_EMPTY = /^(null|false|""|'\\0'|0(\.0*)?[dfl]?|[\w.]*Optional\w*\.empty\(\))$/i;
function resultType2(site) {
  const method = enclosing(site, "function")?.node;
  const type = method?.childForFieldName("type")?.text;
  return type && type + (method?.childForFieldName("dimensions")?.text ?? "");
}
function emptyOf(type) {
  if (NUMERIC4.test(type)) return "0";
  if (/^[bB]oolean$/.test(type)) return "false";
  if (type === "String") return '""';
  const optional2 = /^((?:java\.util\.)?Optional(?:Int|Long|Double)?)(<.*>)?$/s.exec(type)?.[1];
  return optional2 ? `${optional2}.empty()` : "null";
}
function emptyReturn4(site) {
  const type = resultType2(site);
  if (!type || ALREADY_EMPTY.test(site.node.text)) return void 0;
  const statement = site.parts.statement;
  const empty = emptyOf(type);
  return {
    shown: replace(site.node, empty),
    written: replace(statement, `{ if (false) ${statement.text} return ${empty}; }`)
  };
}
function emptyBody3(site) {
  const { node } = site;
  const type = resultType2(site);
  const [first] = childrenOf2(node);
  if (!type || !first) return void 0;
  if (first.type === "return_statement" && ALREADY_EMPTY.test(childrenOf2(first)[0]?.text ?? "null"))
    return void 0;
  const leave = type === "void" ? "return;" : `return ${emptyOf(type)};`;
  return {
    shown: replace(node, type === "void" ? "{}" : `{ ${leave} }`),
    written: replace(node, `{ if (true) ${leave} ${node.text.slice(1)}`)
  };
}

// src/languages/java/refusals.ts
var bindsAtAll = (node) => binds(node, true) || binds(node, false);
var valueOf = (literal = "") => Number(literal.replace(/_|l$/gi, ""));
function wholeCondition(node) {
  const { parent } = node;
  const isPart = /^(binary|unary|parenthesized)_expression$/.test(parent?.type ?? "");
  return parent && isPart ? wholeCondition(parent) : node;
}
function overflows(number, mutated) {
  if (/^(2147483648|9223372036854775808l|0x10{8}|0x10{16}l|0b10{32})$/i.test(mutated)) return true;
  const value = valueOf(mutated);
  if (![128, 129, 32768, 32769, 65536].includes(value)) return false;
  const declared2 = above2(number, /_declaration$|^array_creation_expression$/);
  return /^(byte|short|char)\b/.test(declared2?.childForFieldName("type")?.text ?? "");
}
var labelled = /* @__PURE__ */ new WeakMap();
function caseConstants(tree) {
  if (!labelled.has(tree)) {
    const labels = tree.rootNode.descendantsOfType("switch_label").flatMap(childrenOf2);
    const names2 = new Set(labels.map(({ text: text2 }) => text2));
    const values = /* @__PURE__ */ new Map();
    for (const declarator of tree.rootNode.descendantsOfType("variable_declarator")) {
      const name = declarator.childForFieldName("name")?.text ?? "";
      if (names2.has(name)) values.set(name, valueOf(declarator.childForFieldName("value")?.text));
    }
    labelled.set(tree, values);
  }
  return labelled.get(tree);
}
function rivalsOf2(number, holder) {
  if (holder?.type === "switch_label") {
    const labels = childrenOf2(holder.parent?.parent).flatMap(childrenOf2).filter(({ type }) => type === "switch_label");
    return labels.flatMap(childrenOf2).map(({ text: text2 }) => valueOf(text2));
  }
  if (holder?.type !== "variable_declarator") return [];
  const constants3 = caseConstants(number.tree);
  return constants3.has(holder.childForFieldName("name")?.text ?? "") ? [...constants3.values()] : [];
}
function refusesNumber2(number, mutated) {
  const holder = number.parent;
  const isDivisor4 = holder?.childForFieldName("right")?.id === number.id && /^[/%]=?$/.test(holder.childForFieldName("operator")?.text ?? "");
  return isDivisor4 && valueOf(mutated) === 0 || overflows(number, mutated) || rivalsOf2(number, holder).includes(valueOf(mutated));
}
function refuses4(site, mutated) {
  const { role, node, parts } = site;
  switch (role) {
    case "arithmetic":
      if (mutated.startsWith("-")) return !isAddition(site, resultType2(site));
      return mutated === "/" && valueOf(parts.right?.text) === 0;
    case "number":
      return refusesNumber2(node, mutated);
    case "boolean": {
      const holder = node.parent?.type === "parenthesized_expression" ? node.parent : node;
      return /^(while|do|for)_statement$/.test(holder.parent?.type ?? "");
    }
    case "logic":
      return bindsAtAll(node) || bindsAtAll(wholeCondition(node)) || initialises(node);
    case "negation":
    case "loopCondition":
      return bindsAtAll(node);
    case "condition":
      return binds(node, mutated === "true") || initialises(node);
    case "call":
      return node.parent?.type === "switch_rule" && isSwitchValue(node.parent) || initialises(node);
    case "raise":
      return !mayComplete(node);
    case "jump":
      return !maySwapJump(node);
    default:
      return false;
  }
}

// src/languages/java/index.ts
var spelling4 = {
  booleans: ["true", "false"],
  logic: [["&&", "||"]],
  opposites: [["==", "!="]],
  jumps: ["break", "continue"],
  callees: [
    ["max", "min"],
    ["anyMatch", "allMatch"]
  ],
  ranges: [["range", "rangeClosed"]],
  force: (condition, value) => `${value ? "true ||" : "false &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn4,
  emptyBody: emptyBody3,
  omit: ({ node }) => `{ if (false) ${node.text} }`,
  patternIn: ({ text: text2, startIndex, endIndex }) => text2.startsWith('"""') ? void 0 : { start: startIndex + 1, end: endIndex - 1, escaped: true },
  emptyString: ({ text: text2 }) => text2.startsWith('"""') ? void 0 : '""',
  dropFallback: ({ node, parts: { left } }) => left && { shown: replace(node, left.text), written: replace(node, `(${left.text})`) }
};
var java = {
  name: "java",
  dialects: [{ extensions: [".java"], grammar: "java", query: query4, spelling: spelling4, refuses: refuses4 }],
  instrumentation: instrumentation4,
  aridCalls: {
    logging: /^System\.(out|err)\.(print(ln|f)?|format|flush)$|\.printStackTrace$|^MDC\.|^Log\.[deivw]$|(^|\.)(log|logger|LOG|LOGGER)\.(fine[rs]?t?|severe|config|entering|exiting|throwing|at[A-Z]\w*|is\w+)\b/,
    timing: /\.parkNanos$|\.set\w*Timeout$/,
    capacity: /\.ensureCapacity$/
  },
  testFiles: /(Tests?|TestCase|[a-z\d]IT|ITCase)\.java$/,
  generatedFiles: /^(package|module)-info\.java$|(OuterClass|Grpc|_)\.java$/,
  toolFiles: /^MavenWrapperDownloader\.java$/
};

// src/languages/javascript/arid.ts
var shared = String.raw`
(call_expression arguments: (_) @arguments) @invocation
(new_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_in_statement body: (_) @then) @guard
(while_statement body: (_) @then) @guard
(variable_declarator name: (identifier) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(assignment_pattern left: (_) @name right: (_) @binding)
(object_assignment_pattern left: (_) @name right: (_) @binding)

; Only the delay: the callback, and whether it is scheduled at all, are the program's own work.
((call_expression function: (_) @_name arguments: (arguments . (_) . (_) @arid.timing))
  (#match? @_name "^((window|globalThis|self)\\.)?set(Timeout|Interval)$"))
((await_expression (call_expression function: (identifier) @_name arguments: (arguments . (_) .)))
  @arid.timing (#eq? @_name "delay"))
(import_statement) @arid.imports
(export_statement source: (_) @arid.imports)
((call_expression function: (_) @_name arguments: (arguments . (string) @arid.imports))
  (#any-of? @_name "require" "import"))
((expression_statement (call_expression function: (identifier) @_name)) @arid.imports
  (#eq? @_name "require"))
((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^\\((require\\.main\\s*===?\\s*module|module\\s*===?\\s*require\\.main|import\\.meta\\.main)\\)$"))
`;
var javascriptArid = `${shared}
(field_definition property: (_) @name value: (_) @binding)
`;
var typescriptArid = `${shared}
(public_field_definition name: (_) @name value: (_) @binding)
(required_parameter pattern: (identifier) @name value: (_) @binding)
`;
var aridCalls2 = {
  logging: /^(debug|console\.(time(End|Log)?|group(End|Collapsed)?|count|dir|table)|performance\.(mark|measure))$/,
  timing: /^AbortSignal\.timeout$/,
  flags: /^(program|commander|yargs|cli)\.(\w+\.)*(option|requiredOption|argument|positional|description|usage|version|addHelpText|epilog)$/
};

// src/languages/javascript/probes.ts
var SILENCERS = [
  "/* eslint-disable */",
  '/* eslint no-warning-comments: [2, { terms: ["bugbait"] }] */ /* bugbait */',
  "/* biome-ignore-all lint: bugbait */",
  "// @ts-nocheck\n"
].join(" ");
var isDirective = (node) => node.type === "expression_statement" && node.firstChild?.type === "string";
function startOf(statement) {
  const comment = statement.previousSibling;
  const documents = comment?.type === "comment" && comment.text.startsWith("/**") && !/@(jsx|flow)/.test(comment.text);
  return (documents ? comment : statement).startIndex;
}
var instrumentation5 = {
  runtime: "javascript/probe.cjs",
  blocks: ["statement_block", "class_body"],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `__bugbait_${id}`;
    const statements2 = root.namedChildren.filter(
      ({ type }) => type !== "comment" && type !== "hash_bang_line"
    );
    const first = statements2.find((node) => !isDirective(node));
    const top = statements2[0] ? startOf(statements2[0]) : text2.length;
    const body = first ? startOf(first) : text2.length;
    const statementStarts = new Set(
      root.descendantsOfType("expression_statement").map((node) => node.startIndex)
    );
    const helper = runtime2.slice(runtime2.indexOf("function HELPER")).replaceAll("HELPER", name);
    const call = (key) => `typeof ${name} === "function" && ${name}(${key})`;
    return {
      // The compiler copies a constant enum's values to its users, who then never load the file.
      seesLoading: !/\bconst\s+enum\s/.test(text2),
      silencers: [insert(top, SILENCERS)],
      define({ folder, loadKey }) {
        const where = folder === void 0 ? "null" : unicodeLiteral(folder);
        const code = helper.replace("FOLDER", () => where);
        return [
          ...loadKey === void 0 ? [] : [insert(body, `;${name}(${loadKey}); `)],
          insert(text2.length, `
/* istanbul ignore next */
${code}`)
        ];
      },
      wrap({ form, start: start2 }, key) {
        if (form === "statement") return [`if (${call(key)}); else `, ""];
        return [`${statementStarts.has(start2) ? "void 0, " : ""}(${call(key)}, `, ")"];
      }
    };
  }
};

// src/languages/javascript/query.ts
var sharedQuery = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
(number) @number
(return_statement (_) @returned)
((member_expression object: (identifier) @_object property: (_) @callee)
  (#eq? @_object "Math") (#any-of? @callee "max" "min"))
(break_statement "break" @jump !label)
(continue_statement "continue" @jump !label)
(if_statement condition: (parenthesized_expression (_) @condition))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(expression_statement
  [(call_expression) (await_expression (call_expression))
   (unary_expression operator: "void" argument: (call_expression))] @call)
(throw_statement (_) @operand) @raise

; A constructor must call super(). The rest have no value that anything reads.
(call_expression function: (super)) @keep.deletion
(expression_statement (unary_expression) @keep.logic)
(unary_expression operator: "void" argument: (number) @keep.constant)
(return_statement [(undefined) (null) (unary_expression operator: "void")] @keep.return)
(pair key: (number) @keep.constant)

(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: (_) @name) @function
(function_expression name: (_) @name) @function
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(pair key: (property_identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(assignment_expression
  left: [(identifier) @name (member_expression property: (_) @name)]
  right: [(arrow_function) (function_expression !name)] @function)
(class_declaration name: (_) @name) @class
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch

((if_statement condition: (_) @_condition) @test (#match? @_condition "^\\(\\s*import\\.meta\\.vitest\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (template_string)] @sequence
(ternary_expression alternative: (string)) @sequence
(binary_expression operator: ["||" "??"] right: (string)) @sequence
((call_expression function: (identifier) @_name) @sequence (#eq? @_name "String"))
((call_expression function: (member_expression property: (_) @_name)) @sequence
  (#any-of? @_name "join" "toString" "toFixed" "stringify" "trim" "replace" "repeat" "charAt"
    "substring" "toLowerCase" "toUpperCase" "padStart" "padEnd"))
(variable_declarator name: (identifier) @sequenceName value: [(string) (template_string)])

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
[(throw_statement) (break_statement) (continue_statement)] @probe.statement
[(binary_expression) (augmented_assignment_expression) (true) (false) (number)] @probe.expression
(unary_expression operator: "!") @probe.expression
(expression_statement
  [(call_expression) (await_expression) (unary_expression) (assignment_expression)] @probe.expression)
((call_expression function: (member_expression object: (identifier) @_object)) @probe.expression
  (#eq? @_object "Math"))
(return_statement (_) @probe.expression)
(if_statement condition: (parenthesized_expression (_) @probe.expression))
(while_statement condition: (parenthesized_expression (_) @probe.expression))
(do_statement condition: (parenthesized_expression (_) @probe.expression))
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
(call_expression function: (super)) @keep.probe
; A number as a name is no expression, and a signed one keeps its literal type only as a whole.
(pair key: (number) @keep.probe)
(pair_pattern key: (number) @keep.probe)
(method_definition name: (number) @keep.probe)
(unary_expression operator: ["-" "+"] argument: (number) @keep.probe) @probe.expression
; Node finds a CommonJS module's exports by reading their text.
((assignment_expression left: (_) @_target right: (object (pair value: [(true) (false)] @keep.probe)))
  (#eq? @_target "module.exports"))
((pair key: (property_identifier) @_key value: (true) @keep.probe) (#eq? @_key "enumerable"))
; Test runners and bundlers move these calls, or work them out, before the file runs.
((call_expression function: (member_expression object: [(identifier) (meta_property)]) @_callee) @static
  (#match? @_callee "^((jest|vi)\\.(mock|unmock|hoisted|(en|dis)ableAutomock)|import\\.meta\\.glob)$"))
`;
var javascriptQuery = `${sharedQuery}
(field_definition property: (number) @keep.probe)
`;
var typescriptQuery = String.raw`${sharedQuery}
; Only a literal type holds anything that an operator could change.
[(literal_type) (ambient_declaration)] @type
(abstract_class_declaration name: (_) @name) @class
(public_field_definition name: (_) @name value: (arrow_function) @function)
((required_parameter pattern: (identifier) @sequenceName type: (type_annotation (_) @_type))
  (#eq? @_type "string"))

(public_field_definition name: (number) @keep.probe)
[(enum_declaration) (property_signature) (method_signature)] @static
; A probe inside would widen the types that other files see.
(as_expression "const") @probe.expression @sealed
`;

// src/languages/javascript/index.ts
function spell(constant2, nothing) {
  return {
    booleans: ["true", "false"],
    logic: [["&&", "||"]],
    opposites: [
      ["==", "!="],
      ["===", "!=="]
    ],
    jumps: ["break", "continue"],
    callees: [["max", "min"]],
    force: (condition, value) => `${constant2(value)} ${value ? "||" : "&&"} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: ({ node }) => ({
      shown: replace(node, "undefined"),
      written: replace(node, `(${constant2(true)}) ? ${nothing} : (${node.text})`)
    }),
    omit({ node, parts: { operand = node } }) {
      const rest = node.text.slice(operand.endIndex - node.startIndex);
      return `${constant2(false)} && (${operand.text})${rest}`;
    }
  };
}
var typescript = {
  query: typescriptQuery + typescriptArid,
  spelling: spell((value) => `${value} as boolean`, "undefined!")
};
var javascript = {
  name: "javascript",
  dialects: [
    {
      extensions: [".js", ".jsx", ".mjs", ".cjs"],
      grammar: "javascript",
      query: javascriptQuery + javascriptArid,
      spelling: spell(String, "undefined")
    },
    { extensions: [".ts", ".mts", ".cts"], grammar: "typescript", ...typescript },
    { extensions: [".tsx"], grammar: "tsx", ...typescript }
  ],
  instrumentation: instrumentation5,
  aridCalls: aridCalls2,
  testFiles: /(^tests?|^test-.*|[._-]test|[._]spec|\.(test-d|e2e|e2e-spec|cy|bench)|^setupTests)\.\w+$/,
  generatedFiles: /\.(min|bundle|gen)\.|\.d\.[cm]?ts$|_pb\./,
  toolFiles: /\.(config|conf|setup|workspace)\.|^(gulpfile|gruntfile)\./i
};

// src/languages/python/arid.ts
var aridQuery2 = String.raw`
(call arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then !alternative) @guard
(while_statement body: (_) @then !alternative) @guard
(assignment left: [(identifier) (attribute)] @name right: (_) @binding)
(keyword_argument name: (_) @name value: (_) @binding)
(default_parameter name: (_) @name value: (_) @binding)
(typed_default_parameter name: (_) @name value: (_) @binding)
(pair key: (string) @name value: (_) @binding)

((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^((\\w+\\.)?TYPE_CHECKING|__name__\\s*==\\s*.__main__.|.__main__.\\s*==\\s*__name__)$"))
((assert_statement . (_) @_test) @arid.unreachable (#any-of? @_test "False" "0"))
((raise_statement) @arid.unreachable (#match? @arid.unreachable "^raise AssertionError(\\(\\))?$"))
`;
var aridCalls3 = {
  logging: /^(tqdm(\.tqdm)?\.write|traceback\.print_(exc|stack))$/,
  timing: /\.settimeout$|^(asyncio|async_timeout)\.timeout$/,
  capacity: /^(functools\.)?lru_cache$/,
  flags: /\.add_argument(_group)?$|parser\.add_option$|^(argparse\.)?ArgumentParser$|^click\.(\w+_)?(option|argument)$|^typer\.(Option|Argument)$|(^|\.)DEFINE_[a-z_]+$/
};

// src/languages/python/probes.ts
var FIXED_LINES = /^(?:(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*coding[:=].*\r?\n|#!.*\r?\n)/;
var COMPOUND = /_definition$|^(if|for|while|try|with|match)_statement$/;
var PYRIGHT_RULES = `ArgumentType AssignmentType AttributeAccessIssue CallIssue GeneralTypeIssues
  IndexIssue OperatorIssue OptionalCall OptionalIterable OptionalMemberAccess OptionalOperand
  OptionalSubscript PossiblyUnboundVariable ReturnType UnusedExpression`.split(/\s+/);
var SILENCERS2 = [
  "mypy: ignore-errors",
  `pyright: basic, ${PYRIGHT_RULES.map((rule2) => `report${rule2}=false`).join(", ")}`,
  "ruff: noqa",
  // This rule objects to the line above, and has to be named.
  "ruff: noqa: PGH004",
  "flake8: noqa",
  "pylint: skip-file",
  "isort: skip_file"
];
function isText(node) {
  if (node.type === "string") return !/^\w*[ft]\w*['"]/i.test(node.firstChild?.text ?? "");
  const parts = node.namedChildren.filter((child2) => !child2.isExtra);
  const isWrapper = /^(expression_statement|parenthesized_expression|concatenated_string)$/;
  return isWrapper.test(node.type) && parts.every(isText);
}
function opening(root, text2) {
  const statements2 = root.namedChildren.filter((node) => !node.isExtra);
  const [first] = statements2;
  if (!first) return { at: text2.length, before: "", after: "\n" };
  const last = statements2.findLast(({ type }) => type === "future_import_statement") ?? (isText(first) ? first : void 0);
  if (last) return { at: last.endIndex, before: "; ", after: "" };
  return { at: first.startIndex, before: "", after: COMPOUND.test(first.type) ? "\n" : "; " };
}
var instrumentation6 = {
  runtime: "python/probe.py",
  blocks: ["block"],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `__bugbait_${id}__`;
    const { at, before, after: after3 } = opening(root, text2);
    const code = unicodeLiteral(`${runtime2}
install(*given)`);
    return {
      seesLoading: true,
      silencers: [
        insert(FIXED_LINES.exec(text2)?.[0].length ?? 0, "# fmt: off\n"),
        insert(text2.length, `
${SILENCERS2.map((line) => `# ${line}
`).join("")}`)
      ],
      define({ folder, loadKey }) {
        const where = folder === void 0 ? "None" : `b${bytesLiteral(folder)}`;
        const statements2 = [
          // Tells type checkers that `probe() or value` has the type of the value.
          `${name} = lambda key: None`,
          `exec(${code}, {"given": (globals(), "${name}", ${where})})`,
          ...loadKey === void 0 ? [] : [`${name}(${loadKey})`]
        ];
        return [insert(at, before + statements2.join("; ") + after3)];
      },
      wrap: ({ form }, key) => form === "statement" ? [`${name}(${key}); `, ""] : [`(${name}(${key}) or (`, "))"]
    };
  }
};

// src/languages/python/query.ts
var query5 = String.raw`
(comparison_operator operators: _ @operator) @comparison
(binary_operator left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(augmented_assignment left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(boolean_operator operator: _ @operator) @logic
(not_operator "not" @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(call function: (identifier) @callee (#any-of? @callee "max" "min"))
[(break_statement) (continue_statement)] @jump
(if_statement condition: (_) @condition)
(elif_clause condition: (_) @condition)
(while_statement condition: (_) @loopCondition)
(expression_statement . [(call) (await (call))] @call .)
(raise_statement) @raise

(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
[(for_statement) (while_statement)] @loop

[(type) (type_alias_statement)] @type
((subscript value: (_) @_name) @type (#match? @_name "^(\\w+\\.)?(Literal|Annotated)$"))
((assignment type: (_) @_name) @type (#match? @_name "^(\\w+\\.)?TypeAlias$"))

((class_definition superclasses: (_) @_bases) @test (#match? @_bases "TestCase\\b"))
((decorated_definition (decorator) @_mark) @test (#match? @_mark "^@pytest\\.(mark|fixture)\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (concatenated_string) (list) (list_comprehension) (tuple)] @sequence
(binary_operator left: (string) operator: "%") @sequence
((call function: (identifier) @_name) @sequence
  (#any-of? @_name "str" "repr" "bytes" "chr" "list" "tuple" "sorted"))
((call function: (attribute attribute: (_) @_name)) @sequence
  (#any-of? @_name "join" "format" "strip" "lstrip" "rstrip" "lower" "upper"))
((typed_parameter (identifier) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
((typed_default_parameter name: (_) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
(assignment left: (identifier) @sequenceName right: (string))

; Where probes go. A swapped "and" or "or" regroups its chain, so the chain is one site.
[(raise_statement) (break_statement) (continue_statement) (augmented_assignment)] @probe.statement
(expression_statement . [(call) (await (call))] @probe.statement .)
[(comparison_operator) (binary_operator) (boolean_operator) (not_operator)
 (true) (false) (integer) (float)] @probe.expression
((call function: (identifier) @_name) @probe.expression (#any-of? @_name "max" "min"))
(return_statement (_) @probe.expression)
(if_statement condition: (_) @probe.expression)
(elif_clause condition: (_) @probe.expression)
(while_statement condition: (_) @probe.expression)
(boolean_operator (boolean_operator) @keep.probe)
; The parser takes *a + b for a sum whose left side is starred.
([(binary_operator) (boolean_operator) (comparison_operator) (call)] @keep.probe
  (#match? @keep.probe "^\\*"))
(expression_statement (assignment)) @probe.statement
; f"{a + b = }" prints its own text.
(interpolation "=") @sealed
(case_pattern) @static
`;

// src/languages/python/index.ts
var spelling5 = {
  booleans: ["True", "False"],
  logic: [["and", "or"]],
  opposites: [
    ["==", "!="],
    ["in", "not in"],
    ["is", "is not"]
  ],
  jumps: ["break", "continue"],
  callees: [["max", "min"]],
  force: (condition, value) => `${value ? "True or" : "False and"} (${condition})`,
  negate: (condition) => `not (${condition})`,
  emptyReturn: ({ node }) => ({
    shown: replace(node, "None"),
    written: replace(node, `None and (${node.text})`)
  }),
  omit({ node }) {
    const breaks = node.text.match(/\r?\n/g);
    return breaks ? `(None${breaks.join("")})` : "pass";
  }
};
var python = {
  name: "python",
  dialects: [
    { extensions: [".py", ".pyw"], grammar: "python", query: query5 + aridQuery2, spelling: spelling5 }
  ],
  instrumentation: instrumentation6,
  aridCalls: aridCalls3,
  testFiles: /^(test_.*|.*_tests?|tests?|conftest)\.pyw?$/,
  generatedFiles: /_pb2(_grpc)?\./,
  toolFiles: /^(setup|noxfile|fabfile|manage|versioneer|hatch_build|gunicorn\.conf)\.py$/
};

// src/languages/rust/probes.ts
var ALLOW = `#[allow(${[
  "warnings",
  "arithmetic_overflow",
  "unconditional_panic",
  "unreachable_code",
  "unreachable_patterns",
  "unused_assignments",
  "unused_braces",
  "unused_comparisons",
  "unused_parens",
  "unused_variables"
].join(", ")})] `;
function stringLiteral2(text2) {
  const escape = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return `"${text2.replace(/[^\w ./:-]/gu, escape)}"`;
}
function isHeader(node) {
  if (node.isExtra) return !node.childForFieldName("outer");
  return node.type === "inner_attribute_item" || node.type === "shebang";
}
var instrumentation7 = {
  runtime: "rust/probe.rs",
  blocks: [],
  // Whether a file is built is decided elsewhere: by `#[cfg(…)] mod name;`, or by Cargo.
  isConditional: () => true,
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `bugbait_${id}`;
    const macro = runtime2.replace(/^\s*\/\/.*/gm, "").replace(/\s+/g, " ");
    const top = root.namedChildren.find((node) => !isHeader(node))?.startIndex ?? text2.length;
    const items = root.descendantsOfType(["function_item", "const_item", "static_item"]).map(({ startIndex }) => startIndex);
    return {
      seesLoading: false,
      silencers: items.map((start2) => insert(start2, ALLOW)),
      define({ folder }) {
        const helper = macro.replaceAll("HELPER", name).replace("IS_TRAP", String(folder === void 0)).replace("FOLDER", () => stringLiteral2(folder ?? ""));
        return [insert(top, helper.trimStart() + (items[0] === top ? ALLOW : ""))];
      },
      wrap({ form }, key) {
        const probe = `${name}!(${key}); `;
        if (form === "statement") return [probe, ""];
        return form === "block" ? [`{ ${probe}`, " }"] : [`({ ${probe}`, " })"];
      },
      // Code that is not built is still parsed, so a syntax error would not tell.
      breakBuild: ({ start: start2, end }) => start2 === 0 && end === text2.length ? insert(end, '\ncompile_error!("built");\n') : insert(start2, `#[${name}_is_built] `)
    };
  }
};

// src/languages/rust/query.ts
var TEST_ATTRIBUTE = String.raw`((attribute_item (attribute) @_attribute)
  (#match? @_attribute "^(\\w+::)*(test|bench|rstest|test_case|quickcheck|proptest|\\w+_test)\\b|^cfg\\s*\\(\\s*(all\\s*\\(\\s*([^()]*,\\s*)?)?(doc)?test\\s*[,)]"))`;
var CFG_ATTRIBUTE = `(attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg")))`;
var after = (attribute, marked) => `
(${attribute} . ${marked})
(${attribute} . [(attribute_item) (line_comment) (block_comment)]+ . ${marked})`;
var ITEM = `[(function_item) (mod_item) (impl_item) (trait_item) (const_item) (static_item)
  (let_declaration) (expression_statement) (_expression)]`;
var guardOf = (macro, reason) => `
(if_expression
  condition: (_) @arid.${reason}
  consequence: (block . (expression_statement (macro_invocation macro: (_) @_macro)) .)
  !alternative (#eq? @_macro "${macro}") (#not-match? @arid.${reason} "[(]"))`;
var query6 = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(compound_assignment_expr left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (float_literal)] @number
(return_expression (_) @returned)
(block (_expression) @returned)
(match_arm value: (_) @returned)
(call_expression function: (field_expression field: (_) @callee)
  (#match? @callee "^(m(in|ax)(_by_key)?|any|all|floor|ceil|(starts|ends)_with|(checked|saturating|wrapping)_(add|sub))$"))
(call_expression function: (scoped_identifier path: (_) @_path name: (_) @callee)
  (#match? @_path "\\b(cmp|[uif]\\d+|[ui]size)$") (#any-of? @callee "min" "max"))
((break_expression "break" @jump) @_jump (#eq? @_jump "break"))
((continue_expression "continue" @jump) @_jump (#eq? @_jump "continue"))
; A condition that binds names cannot be forced, but the rest of its chain can.
(if_expression condition: (_expression) @condition)
(let_chain (_expression) @condition)
(match_pattern condition: (_expression) @condition)
(while_expression condition: (_expression) @loopCondition)
(expression_statement [(call_expression) (try_expression) (await_expression)] @call)
(range_expression (_) [".." "..="] @operator (_)) @range
(range_expression . [".." "..="] @operator (_)) @range
(call_expression
  function: (field_expression value: (_) @left field: (_) @_method) arguments: (_) @right
  (#any-of? @_method "unwrap_or" "unwrap_or_default")) @fallback
(call_expression
  function: (scoped_identifier) @_function
  arguments: (arguments . [(string_literal) (raw_string_literal)] @pattern)
  (#match? @_function "\\bRegex(Builder)?::new$"))
[(string_literal) (raw_string_literal)] @string
(function_item body: (_) @body)

(field_expression field: (integer_literal) @keep.constant)
((macro_invocation macro: (_) @_macro) @keep.branch (#eq? @_macro "cfg"))

(function_item name: (_) @name) @function
[(closure_expression) (async_block)] @function
(impl_item type: [(type_identifier) @name (generic_type type: (_) @name)]) @class
(trait_item name: (_) @name) @class
[(for_expression) (while_expression) (loop_expression)] @loop

; Only a macro knows what its tokens mean.
[(token_tree) (macro_definition) (attribute_item) (inner_attribute_item) (extern_modifier)
 (array_type) (type_arguments) (type_parameters) (enum_item) (range_pattern)] @type
(array_expression length: (_) @type)
${after(TEST_ATTRIBUTE, `${ITEM} @test`)}
((source_file (inner_attribute_item) @_attribute) @test (#eq? @_attribute "#![cfg(test)]"))
((declaration_list (inner_attribute_item) @_attribute) @test (#eq? @_attribute "#![cfg(test)]"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(macro_invocation (token_tree) @arguments) @invocation
; A function named error may well be logic, so the macro is not among the arid calls.
${guardOf("error", "logging")}
${guardOf("unreachable", "unreachable")}
(if_expression consequence: (_) @then !alternative) @guard
(for_expression body: (_) @then) @guard
(let_declaration pattern: (identifier) @name value: (_) @binding)
(const_item name: (_) @name value: (_) @binding)
(static_item name: (_) @name value: (_) @binding)
(field_initializer field: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
[(string_literal) (raw_string_literal)] @sequence
((macro_invocation macro: (_) @_macro) @sequence (#eq? @_macro "format"))
((call_expression function: (_) @_function) @sequence
  (#match? @_function "^String::|\\.(to_string|as_str|join|repeat)$"))
((parameter pattern: (identifier) @sequenceName type: (_) @_type)
  (#match? @_type "^(&('\\w+ )?(mut )?)?(str|String)$"))
((let_declaration pattern: (identifier) @sequenceName value: (_) @_value)
  (#match? @_value "^(String::\\w+|format!)\\([^()]*\\)$"))

; Where probes go. A probe before a statement would take its attributes, so braces hold the two.
${after("(attribute_item)", "[(expression_statement) (_expression)] @probe.block")}
${after("(attribute_item)", "(let_declaration) @keep.probe")}
${after("(attribute_item)", "(let_declaration value: (_) @probe.operand)")}
(block [(expression_statement) (let_declaration) (_expression)] @probe.statement)
(function_item body: (_) @probe.block)
(closure_expression body: (_) @probe.block)
(match_arm value: (_) @probe.block)
(match_pattern condition: (_expression) @probe.operand)
(else_clause (if_expression condition: (_expression) @probe.operand))
(let_chain (_expression) @probe.operand)
(field_initializer (attribute_item) value: (_) @probe.operand)
; A swapped && or || regroups its chain, so no site is a part of a chain with an operator in it.
(binary_expression operator: ["&&" "||"] right: (_) @probe.operand)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
[(const_item) (static_item) (const_block)] @static
(function_item (function_modifiers "const")) @static

${after(CFG_ATTRIBUTE, `${ITEM} @conditional`)}
(match_arm ${CFG_ATTRIBUTE}) @conditional
(field_initializer ${CFG_ATTRIBUTE}) @conditional
(mod_item body: (_ (inner_attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg"))))) @conditional
`;

// src/languages/rust/returns.ts
var COLLECTION = /^((Hash|BTree)(Map|Set)|VecDeque|BinaryHeap|PathBuf)$/;
var NO_VALUE = /^((if|match|loop|while|for|return|break|continue)_expression|(unsafe_)?block)$/;
var NEVER = /^(\w+::)*(panic|unreachable|todo|unimplemented|bail)!/;
var PLAIN2 = /^(Ok\()?(true|false|[01](\.0*)?(_?[uif]\w+)?|vec!\[\]|\w+::(new|default)\(\)|""\.\w+\(\))\)?$/;
function childrenOf3(node) {
  return node?.namedChildren.filter((child2) => !child2.isExtra) ?? [];
}
function zeroOfNamed(path4, [first]) {
  const name = path4.split("::").at(-1) ?? "";
  if (/^([ui](\d+|size))$/.test(name)) return "0";
  if (/^f(32|64)$/.test(name)) return "0.0";
  if (name === "bool") return "false";
  if (name === "Option") return "None";
  if (name === "String" || name === "Vec") return `${path4}::new()`;
  if (COLLECTION.test(name)) return `${path4}::default()`;
  if (path4.endsWith("fmt::Result")) return "Ok(())";
  const value = name === "Result" && first && zeroOf4(first);
  return value ? `Ok(${value})` : void 0;
}
function zeroOf4(type) {
  const inner = type.childForFieldName("type");
  switch (type.type) {
    case "unit_type":
      return "()";
    case "tuple_type": {
      const zeros = childrenOf3(type).map(zeroOf4);
      return zeros.length > 1 && zeros.every(Boolean) ? `(${zeros.join(", ")})` : void 0;
    }
    case "reference_type":
      if (childrenOf3(type).some((child2) => child2.type === "mutable_specifier")) return void 0;
      if (inner?.type === "array_type" && !inner.childForFieldName("length")) return "&[]";
      return inner?.text === "str" ? '""' : void 0;
    case "generic_type":
      return zeroOfNamed(inner?.text ?? "", childrenOf3(type.childForFieldName("type_arguments")));
    default:
      return /^[\w:]+$/.test(type.text) ? zeroOfNamed(type.text, []) : void 0;
  }
}
var resultOf = (site) => enclosing(site, "function")?.node.childForFieldName("return_type");
function isLast2(node) {
  let next = node.nextNamedSibling;
  while (next?.isExtra) next = next.nextNamedSibling;
  return !next;
}
function isReturned(node) {
  const { parent } = node;
  switch (parent?.type) {
    case "function_item":
    case "closure_expression":
    case "return_expression":
      return true;
    case "block":
      return isLast2(node) && isReturned(parent);
    case "expression_statement":
      return parent.lastChild?.type !== ";" && isReturned(parent);
    case "if_expression":
      return parent.childForFieldName("condition")?.id !== node.id && isReturned(parent);
    case "match_expression":
      return node.type === "match_block" && isReturned(parent);
    case "else_clause":
    case "match_arm":
    case "match_block":
    case "unsafe_block":
      return isReturned(parent);
    default:
      return false;
  }
}
function emptyReturn5(site) {
  const { node } = site;
  if (NO_VALUE.test(node.type) || NEVER.test(node.text) || PLAIN2.test(node.text)) return void 0;
  const result = resultOf(site);
  const zero = result && zeroOf4(result);
  if (!zero || zero === "()" || !isReturned(node)) return void 0;
  return {
    shown: replace(node, zero),
    written: replace(node, `if false { ${node.text} } else { ${zero} }`)
  };
}
function emptyBody4(site) {
  const { node } = site;
  const result = resultOf(site);
  const zero = result ? zeroOf4(result) : "";
  const [first, second] = childrenOf3(node);
  if (zero === void 0 || !first || first.type === "inner_attribute_item") return void 0;
  if (!second && (first.text === zero || PLAIN2.test(first.text) || NEVER.test(first.text)))
    return void 0;
  return {
    shown: replace(node, zero ? `{ ${zero} }` : "{}"),
    written: replace(node, `{ if true { return ${zero}; } ${node.text.slice(1)}`)
  };
}

// src/languages/rust/refusals.ts
var OVERFLOWS = new Set([7, 8, 15, 16, 31, 32, 63, 64, 127, 128].map((bits) => 2 ** bits));
var DIVERGES = /^(\w+::)*(exit|abort|unreachable_unchecked|resume_unwind|panic_any)\(/;
var TAKES_ANY_RANGE = /\.(get(_unchecked)?(_mut)?|drain|splice|range(_mut)?|(gen|random|replace)_range|slice|extend|zip|chain)$/;
var fieldOf = (node, name) => node?.childForFieldName(name);
var valueOf2 = (literal = "") => Number(literal.replace(/_|[ui](\d+|size)$/g, ""));
function isDivisor3(number) {
  const operator = fieldOf(number.parent, "operator")?.text ?? "";
  return fieldOf(number.parent, "right")?.id === number.id && /^[/%]=?$/.test(operator);
}
function breaksMatch(literal) {
  let pattern = literal;
  while (/_pattern$|^negative_literal$/.test(pattern.parent?.type ?? "")) {
    if (fieldOf(pattern.parent, "condition")?.id === pattern.id) return false;
    pattern = pattern.parent;
  }
  if (pattern.type !== "match_pattern") return false;
  let last = pattern.parent?.parent?.lastNamedChild;
  while (last?.isExtra) last = last.previousNamedSibling;
  return !/^(?!true|false)[a-z_]\w*$/.test(fieldOf(last, "pattern")?.text ?? "");
}
function takesAnyRange({ parent }) {
  if (parent?.type === "parenthesized_expression") {
    return parent.parent?.type === "field_expression" || takesAnyRange(parent);
  }
  if (parent?.type === "arguments") {
    return TAKES_ANY_RANGE.test(fieldOf(parent.parent, "function")?.text ?? "");
  }
  return parent?.type === "for_expression" || parent?.type === "index_expression";
}
function mustDiverge(site) {
  const statement = site.node.parent;
  const block = statement?.parent;
  if (!block || !isLast2(statement)) return false;
  const owner = block.parent;
  if (owner?.type === "let_declaration") return true;
  if (owner?.type === "if_expression" && !fieldOf(owner, "alternative")) return false;
  const hasResult = Boolean(fieldOf(enclosing(site, "function")?.node, "return_type"));
  return DIVERGES.test(site.node.text) || hasResult && isReturned(block);
}
function endsInCast(node) {
  if (node?.type === "binary_expression") return endsInCast(fieldOf(node, "right"));
  return node?.type === "type_cast_expression";
}
function isInLetChain({ parent }) {
  return parent?.type === "binary_expression" ? isInLetChain(parent) : parent?.type === "let_chain";
}
function refuses5(site, mutated) {
  const { role, node, parts } = site;
  switch (role) {
    case "comparison":
      return mutated === "<" && endsInCast(fieldOf(node, "left"));
    case "arithmetic":
      return mutated === "/" && valueOf2(parts.right?.text) === 0 || mutated.startsWith("-") && parts.right?.type === "reference_expression" || mutated === "+" && childrenOf3(node).some(({ text: text2 }) => text2.endsWith("::now()"));
    case "logic":
      return isInLetChain(node);
    case "boolean":
      return breaksMatch(node);
    case "number":
      return node.type === "integer_literal" && OVERFLOWS.has(valueOf2(mutated)) || valueOf2(mutated) === 0 && isDivisor3(node) || breaksMatch(node);
    case "range":
      return !takesAnyRange(node);
    case "call":
      return /^(\w+::)*drop\(/.test(node.text) || mustDiverge(site);
    case "jump": {
      const loop2 = enclosing(site, "loop")?.node;
      return mutated === "break" && loop2?.type === "loop_expression" && !/\bbreak\s*[;,}]/.test(loop2.text);
    }
    default:
      return false;
  }
}

// src/languages/rust/index.ts
var SIMPLE_DEFAULT = /^\((|[a-z_][a-z_\d]*|"[^"\n]*"|-?[\d.]+)\)$/;
var spelling6 = {
  booleans: ["true", "false"],
  logic: [["&&", "||"]],
  opposites: [["==", "!="]],
  jumps: ["break", "continue"],
  callees: [
    ["max", "min"],
    ["max_by_key", "min_by_key"],
    ["any", "all"],
    ["floor", "ceil"],
    ["starts_with", "ends_with"],
    ["checked_add", "checked_sub"],
    ["saturating_add", "saturating_sub"],
    ["wrapping_add", "wrapping_sub"]
  ],
  ranges: [["..", "..="]],
  force: (condition, value) => `(${value ? "true ||" : "false &&"} (${condition}))`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn5,
  emptyBody: emptyBody4,
  omit: ({ node }) => `if false { ${node.text}; }`,
  dropFallback({ node, parts: { right } }) {
    const method = node.childForFieldName("function")?.childForFieldName("field");
    if (!method || !SIMPLE_DEFAULT.test(right?.text ?? "")) return void 0;
    return { shown: { ...replace(method, "unwrap()"), end: node.endIndex } };
  },
  patternIn({ text: text2, startIndex, endIndex }) {
    const [opening3, raw, hashes = ""] = /^(r(#*))?"/.exec(text2) ?? [];
    if (!opening3) return void 0;
    return { start: startIndex + opening3.length, end: endIndex - hashes.length - 1, escaped: !raw };
  },
  // The length of a byte string is a part of its type.
  emptyString: ({ text: text2 }) => /^(r#*)?"/.test(text2) && !/^r#*""#*$/.test(text2) ? '""' : void 0
};
var rust = {
  name: "rust",
  dialects: [{ extensions: [".rs"], grammar: "rust", query: query6, spelling: spelling6, refuses: refuses5 }],
  instrumentation: instrumentation7,
  aridCalls: {
    logging: /^(eprint(ln)?|dbg|trace|debug|info|warn|log_enabled|(log|tracing|defmt|metrics)\.\w+)$/,
    timing: /(^|\.)(sleep|park_timeout|set_(read|write)_timeout)$/,
    capacity: /\.(with_capacity|(try_)?reserve(_exact)?|shrink_to(_fit)?)$/,
    unreachable: /(^|\.)(unreachable(_unchecked)?|debug_assert(_eq|_ne)?)$/
  },
  testFiles: /^(tests?|tests?_\w+|\w+_tests?|test(util|helper)s?)\.rs$/,
  generatedFiles: /\.pb\.rs$|_(capnp|grpc)\.rs$/,
  toolFiles: /^build\.rs$/
};

// src/languages/php/probes.ts
function opening2(root) {
  const nodes = root.namedChildren.filter(({ type }) => type !== "comment" && type !== "text");
  const [tag, ...statements2] = nodes;
  if (!tag || tag.text === "<?=") {
    const at2 = tag?.startIndex ?? root.endIndex;
    return (code) => insert(at2, `<?php ${code} ?>`);
  }
  let at = tag.endIndex;
  for (const node of statements2) {
    if (!/^(declare_statement|namespace_definition)$/.test(node.type)) break;
    const block = node.namedChildren.find(({ type }) => type === "compound_statement");
    at = block ? block.startIndex + 1 : node.endIndex;
    if (block) break;
  }
  return (code) => insert(at, ` ;${code}`);
}
var instrumentation8 = {
  runtime: "php/probe.php",
  blocks: [],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `bugbait_${id}`;
    const place = opening2(root);
    const echoed = new Set([...text2.matchAll(/<\?=\s*/g)].map((tag) => tag.index + tag[0].length));
    return {
      seesLoading: true,
      silencers: [],
      define({ folder = "", loadKey }) {
        const code = runtime2.replace("<?php", "").replace("__HELPER__", name).replace("__FOLDER__", Buffer.from(folder).toString("hex"));
        const helper = `\\function_exists('${name}') || eval(${bytesLiteral(code)});`;
        return [place(loadKey === void 0 ? helper : `${helper} \\${name}(${loadKey});`)];
      },
      wrap({ form, start: start2 }, key) {
        const call = `\\${name}(${key})`;
        if (form === "expression") return [`(${call} ?? (`, "))"];
        if (form === "body") return [`{ ${call}; `, " }"];
        return [echoed.has(start2) ? `${call}, ` : `if (${call}) {} else `, ""];
      }
    };
  }
};

// src/languages/php/query.ts
var CALLS = [
  "function_call_expression",
  "member_call_expression",
  "nullsafe_member_call_expression",
  "scoped_call_expression"
];
var ANY_CALL = `[${CALLS.map((type) => `(${type})`).join(" ")}]`;
var query7 = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(unary_op_expression "!" @operator) @negation
(boolean) @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(arrow_function body: (_) @returned)
((function_call_expression function: [(name) @callee (qualified_name (name) @callee)])
  (#any-of? @callee "max" "min"))
((break_statement "break" @jump) @_all (#not-match? @_all "[0-9]"))
((continue_statement "continue" @jump) @_all (#not-match? @_all "[0-9]"))
(if_statement condition: (parenthesized_expression (_) @condition))
(else_if_clause condition: (parenthesized_expression (_) @condition @probe.expression))
(conditional_expression condition: (_) @condition body: (_))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
((for_statement condition: (_) @loopCondition) (#not-match? @loopCondition ","))
(expression_statement [${ANY_CALL} (error_suppression_expression ${ANY_CALL})] @call)
(expression_statement (throw_expression) @raise)
(nullsafe_member_access_expression "?->" @operator) @optional
(nullsafe_member_call_expression "?->" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
(conditional_expression condition: (_) @left !body alternative: (_) @right) @fallback
((function_call_expression function: (_) @_name
  arguments: (arguments . (argument [(string) (encapsed_string)] @pattern)))
  (#match? @_name "^.?preg_(match|match_all|replace|replace_callback|split|grep|filter)$"))
[(string) (encapsed_string . (string_content) .)] @string
(function_definition body: (_) @body @probe.body)
(method_declaration body: (_) @body @probe.body)

; A level, the subject of match (true), and values that must differ.
(break_statement (_) @keep.constant)
(continue_statement (_) @keep.constant)
(match_expression condition: (parenthesized_expression (boolean) @keep.constant))
(switch_statement condition: (parenthesized_expression (boolean) @keep.constant))
[(enum_case) (attribute_list) (declare_directive)] @type

(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function
[(anonymous_function) (arrow_function)] @function
(class_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
((class_declaration (base_clause) @_base) @test (#match? @_base "TestCase$"))

(comment) @comment
${[...CALLS, "object_creation_expression"].map((type) => `(${type} (arguments) @arguments) @invocation`).join("\n")}
(if_statement body: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(assignment_expression left: [(variable_name) @name (member_access_expression name: (_) @name)] right: (_) @binding)
(argument name: (_) @name (_) @binding .)
(array_element_initializer . (string (string_content) @name) . (_) @binding)
(const_element (name) @name . (_) @binding)
(property_element name: (_) @name default_value: (_) @binding)
(simple_parameter name: (_) @name default_value: (_) @binding)
(property_promotion_parameter name: (_) @name default_value: (_) @binding)
[(include_expression) (include_once_expression) (require_expression) (require_once_expression)] @arid.imports
(parenthesized_expression (_) @operand) @group
; Arrays have a union, written +.
(array_creation_expression) @sequence
((simple_parameter type: (_) @_type name: (_) @sequenceName) (#eq? @_type "array"))

; Where probes go. Never round an argument, a returned value or what isset() is given, which may be references.
[(expression_statement) (return_statement) (echo_statement) (unset_statement) (if_statement)
 (switch_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
 (break_statement) (continue_statement)] @probe.statement
(conditional_expression body: (_) @probe.expression)
(conditional_expression alternative: (_) @probe.expression)
(match_conditional_expression return_expression: (_) @probe.expression)
(match_default_expression return_expression: (_) @probe.expression)
((arrow_function body: (_) @probe.expression) @_all (#not-match? @_all "^(static +)?fn *&"))
(arrow_function body: (throw_expression) @keep.probe)
[(const_declaration) (property_declaration) (formal_parameters) (function_static_declaration)] @static
`;

// src/languages/php/returns.ts
var ZEROS = /* @__PURE__ */ new Map([
  ["int", "0"],
  ["float", "0.0"],
  ["string", "''"],
  ["bool", "false"],
  ["array", "[]"],
  ["iterable", "[]"]
]);
var IS_ZERO = /^(null|false|0(\.0)?|''|""|\[\s*\]|array\(\s*\))$/i;
var nameOf2 = (fn) => fn.childForFieldName("name")?.text ?? "";
var typeOf = (fn) => fn.childForFieldName("return_type")?.text.toLowerCase();
function zeroOf5(fn) {
  if (fn.children.some(({ type: type2 }) => type2 === "reference_modifier")) return void 0;
  const type = typeOf(fn) ?? (nameOf2(fn) === "__toString" ? "string" : "mixed");
  if (/^\?|\b(null|mixed)\b/.test(type)) return "null";
  return type.split("|").map((member2) => ZEROS.get(member2.trim())).find(Boolean);
}
function emptyReturn6(site) {
  const { node } = site;
  const fn = enclosing(site, "function")?.node;
  const zero = fn && zeroOf5(fn);
  if (!zero || IS_ZERO.test(node.text)) return void 0;
  return { shown: replace(node, zero), written: replace(node, `true ? ${zero} : (${node.text})`) };
}
function emptyBody5({ node }) {
  const fn = node.parent;
  const statements2 = node.namedChildren.filter((child2) => !child2.isExtra);
  if (!fn || statements2.length === 0) return void 0;
  const zero = typeOf(fn) === "void" || /^__(con|de)struct$/.test(nameOf2(fn)) ? "" : zeroOf5(fn);
  const returned = /^return\s*(.*?)\s*;$/.exec(statements2[0]?.text ?? "")?.[1];
  if (zero === void 0 || IS_ZERO.test(returned ?? "")) return void 0;
  const exit = zero ? `return ${zero};` : "return;";
  return {
    shown: replace(node, `{ ${exit} }`),
    written: replace(node, `{ ${exit}${node.text.slice(1)}`)
  };
}

// src/languages/php/index.ts
function isReadQuietly(node) {
  const { parent } = node;
  if (!parent || !/member_access|subscript/.test(node.type)) return false;
  if (parent.type === "argument") return /^(isset|empty)\b/.test(parent.parent?.parent?.text ?? "");
  if (parent.firstChild?.id !== node.id) return false;
  return parent.childForFieldName("operator")?.text === "??" || isReadQuietly(parent);
}
function isEchoed(node) {
  let first = node;
  while (!first.previousSibling && first.parent) first = first.parent;
  let before = first.previousSibling;
  while (before?.lastChild) before = before.lastChild;
  return before?.text === "<?=";
}
var spelling7 = {
  booleans: ["true", "false"],
  logic: [
    ["&&", "||"],
    ["and", "or"]
  ],
  opposites: [
    ["===", "!=="],
    ["==", "!="]
  ],
  jumps: ["break", "continue"],
  callees: [["max", "min"]],
  force: (condition, value) => `${value ? "true ||" : "false &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn6,
  emptyBody: emptyBody5,
  // Before PHP 8 a `throw` is no expression, and a bare `if` would take a later `else`.
  omit: ({ node }) => `if (true) {} else ${node.text}`,
  unguard: ({ node, parts: { operator } }) => operator && !isReadQuietly(node) ? { shown: replace(operator, "->") } : void 0,
  dropFallback({ node, parts: { left, right } }) {
    if (!left || !right || /^null$/i.test(right.text)) return void 0;
    const breaks = node.text.slice(left.text.length).match(/\r?\n/g) ?? [];
    return { shown: replace(node, left.text), written: replace(node, left.text + breaks.join("")) };
  },
  patternIn(node) {
    const isPlain = node.namedChildren.every(
      ({ type }) => /^(string_content|escape_seq)/.test(type)
    );
    const body = /^['"][^\w\s\\](.+)[^\w\s\\][a-wyzA-Z]*['"]$/s.exec(node.text)?.[1];
    if (!isPlain || !body) return void 0;
    const start2 = node.startIndex + 2;
    return { start: start2, end: start2 + body.length, escaped: true };
  },
  emptyString: ({ text: text2 }) => text2.startsWith('"') ? '""' : "''"
};
var php = {
  name: "php",
  dialects: [
    {
      extensions: [".php"],
      grammar: "php",
      query: query7,
      spelling: spelling7,
      refuses: ({ role, node }) => role === "call" && isEchoed(node)
    }
  ],
  instrumentation: instrumentation8,
  aridCalls: {
    logging: /^\\?(error_log|syslog|var_dump)$|(^|[.$\\])(logger|[Ll]og)\.(debug|info|notice|warning|error|critical|alert|emergency|log)$/,
    timing: /^\\?(u?sleep|time_nanosleep|set_time_limit)$/
  },
  testFiles: /(Test|TestCase|Cest)\.php$|^Pest\.php$/,
  generatedFiles: /^_ide_helper|^\d{4}_\d\d_\d\d_\d{6}_|^Version\d{14}\.php$/,
  toolFiles: /^(rector|ecs|deploy|RoboFile|scoper\.inc)\.php$/
};

// src/languages/ruby/probes.ts
var instrumentation9 = {
  runtime: "ruby/probe.rb",
  blocks: [],
  writerFor({ root, text: text2, id, runtime: runtime2 }) {
    const name = `$bugbait_${id}`;
    const first = root.namedChildren.find((node) => !node.isExtra);
    return {
      seesLoading: true,
      silencers: [],
      define({ folder, loadKey }) {
        const where = folder === void 0 ? "nil" : bytesLiteral(folder);
        const helper = `${name} = ::Kernel.eval(${bytesLiteral(runtime2)}).call(${where}); `;
        const code = loadKey === void 0 ? helper : `${helper}${name}[${loadKey}]; `;
        return [first ? insert(first.startIndex, code) : insert(text2.length, `
${code}`)];
      },
      wrap: ({ form }, key) => form === "statement" ? [`${name}[${key}]; `, ""] : [`(${name}[${key}] || (`, "))"]
    };
  }
};

// src/languages/ruby/query.ts
var DECLARATIONS2 = "^(private|public|protected|module_function|private_constant|private_class_method|attr_[a-z]+|include|extend|prepend|using|alias_method|ruby2_keywords)([ (]|$)";
var RAISES = "^(raise|fail)([ (]|$)";
var PROCEDURES = "^initialize|[a-z0-9_]=$";
var ITERATORS = "^(loop|times|upto|downto|step|(reverse_)?each.*|find_each|(flat_|filter_)?map|select|reject)$";
var ACTION = '[(call) (identifier) (yield) (super) (binary operator: "<<")]';
var VALUE = `[(binary operator: ["+" "-" "*" "/" "%" "**" "&&" "||" "==" "!=" "<" "<=" ">" ">=" "<=>"])
  (unary) (conditional) (element_reference) (instance_variable) (constant) (scope_resolution)
  (string) (simple_symbol) (array) (hash)]`;
var LISTS = ["body_statement", "block_body", "then", "else", "do", "begin", "ensure"];
var statements = (statement, predicates = "") => [
  ...LISTS.map((list4) => `(${list4} ${statement})`),
  `(if_modifier body: ${statement})`,
  `(unless_modifier body: ${statement})`
].map((pattern) => `(${pattern} ${predicates})`).join("\n");
var query8 = String.raw`
(binary operator: ["<" "<=" ">" ">=" "==" "!=" "=~" "!~"] @operator) @comparison
; Only =~ makes variables of named captures.
((binary left: (regex) @_regex) @keep.comparison (#match? @_regex "\\(\\?[<'][A-Za-z_]"))
(binary left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(operator_assignment left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary operator: ["&&" "||" "and" "or"] @operator) @logic
(unary operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
((call method: (identifier) @callee) (#any-of? @callee "max" "min" "max_by" "min_by"))
(break "break" @jump)
(next "next" @jump)
${["if", "unless", "elsif", "if_modifier", "unless_modifier", "conditional", "if_guard", "unless_guard"].map((type) => `(${type} condition: (_) @condition)`).join("\n")}
${["while", "until", "while_modifier", "until_modifier"].map((type) => `(${type} condition: (_) @loopCondition) (${type}) @loop`).join("\n")}
(call operator: "&." @operator) @optional
(binary left: (_) @left operator: "||"
  right: [(integer) (float) (string) (simple_symbol) (array) (hash)] @right) @fallback @keep.logic
(range begin: (_) operator: _ @operator end: (_)) @range
(regex) @pattern
((call receiver: (constant) @_class method: (_) @_name arguments: (argument_list . (string) @pattern .))
  (#eq? @_class "Regexp") (#any-of? @_name "new" "compile"))
(string . (string_content) .) @string

${statements(`${ACTION} @call`, `(#not-match? @call "${DECLARATIONS2}|${RAISES}")`)}
([(call) (identifier)] @raise (#match? @raise "${RAISES}"))
(return (argument_list . (_) @returned .))
; The spelling tells which of these a method returns.
${VALUE} @returned
${["method", "singleton_method"].map(
  (type) => `
(${type} name: (_) @name) @function
(${type} body: (body_statement) @body @probe.statement)
(${type} "=" body: (_) @returned @probe.expression)
((${type} name: (_) @_name body: (body_statement ${ACTION} @returned @keep.deletion .))
  (#not-match? @_name "${PROCEDURES}") (#not-match? @returned "${RAISES}"))`
).join("")}

[(lambda) (block) (do_block)] @function
(class name: (_) @name) @class
(module name: (_) @name) @class
(for) @loop
((call method: (_) @_name block: (_) @loop) (#match? @_name "${ITERATORS}"))
((call method: (_) @_name block: (_) @switch) (#not-match? @_name "${ITERATORS}"))
(lambda) @switch
((call !receiver method: (_) @_name block: (_)) @type (#eq? @_name "sig"))
((class superclass: (_) @_base) @test (#match? @_base "(Minitest::(Test|Spec)|TestCase)$"))
((call receiver: (constant) @_name block: (_)) @test (#eq? @_name "RSpec"))

(comment) @comment
(call arguments: (_) @arguments) @invocation
(call !arguments block: (_) @arguments) @invocation
(if consequence: (_) @then !alternative) @guard
(unless consequence: (_) @then !alternative) @guard
(if_modifier body: (_) @then) @guard
(unless_modifier body: (_) @then) @guard
(assignment left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(optional_parameter name: (_) @name value: (_) @binding)
(keyword_parameter name: (_) @name value: (_) @binding)
([(if condition: (binary) @_test) (if_modifier condition: (binary) @_test)] @arid.entry
  (#match? @_test "^(__FILE__ *== *[$](0|PROGRAM_NAME)|[$](0|PROGRAM_NAME) *== *__FILE__)$"))
((call method: (_) @_name arguments: (argument_list . (constant) @_error)) @arid.unreachable
  (#eq? @_name "raise") (#eq? @_error "NotImplementedError"))
(parenthesized_statements . (_) @operand .) @group
[(string) (chained_string) (heredoc_beginning) (array) (string_array) (symbol_array)] @sequence
((call method: (_) @_name) @sequence
  (#any-of? @_name "to_s" "to_a" "inspect" "join" "split" "map" "keys" "values" "strip" "upcase" "downcase"))
(assignment left: (identifier) @sequenceName right: [(string) (array)])

; Where probes go. Brackets change how Ruby reads a command or a minus sign, so operands get none.
${["program", ...LISTS].map((list4) => `(${list4} (_) @probe.statement)`).join("\n")}
(interpolation "#{" (_) @probe.statement)
[(rescue) (else) (ensure) (uninterpreted) (empty_statement)] @keep.probe
(if_modifier body: (_) @probe.expression)
(unless_modifier body: (_) @probe.expression)
(elsif condition: (_) @probe.expression)
(conditional consequence: (_) @probe.expression alternative: (_) @probe.expression)
(optional_parameter value: (_) @probe.expression)
(keyword_parameter value: (_) @probe.expression)
; This runs before the helper is defined.
(begin_block) @static
`;

// src/languages/ruby/returns.ts
var METHOD = /^(singleton_)?method$/;
var LIST = /^(body_statement|then|else|begin)$/;
var CLAUSE = /^(rescue|else|ensure)$/;
var BRANCHING = /^(if|unless|elsif|case|when|case_match|in_clause|rescue|(if|unless)_modifier)$/;
var NOT_A_VALUE = /^(nil|splat_argument|hash_splat_argument|pair)$/;
function isLastStatement(node) {
  let next = node.nextNamedSibling;
  while (next?.isExtra) next = next.nextNamedSibling;
  return !next || CLAUSE.test(next.type);
}
function isResult(node) {
  const { parent } = node;
  if (!parent) return false;
  if (parent.type === "argument_list")
    return parent.parent?.type === "return" && parent.namedChildCount === 1;
  if (["condition", "value"].some((field) => parent.childForFieldName(field)?.id === node.id))
    return false;
  if (METHOD.test(parent.type))
    return !/^initialize|\w=$/.test(parent.childForFieldName("name")?.text ?? "");
  const passesOn = LIST.test(parent.type) ? isLastStatement(node) : BRANCHING.test(parent.type);
  return passesOn && isResult(parent);
}
function emptyReturn7({ node }) {
  if (NOT_A_VALUE.test(node.type) || !isResult(node)) return void 0;
  return { shown: replace(node, "nil"), written: replace(node, `nil && (${node.text})`) };
}
function emptyBody6({ node }) {
  if (/^(nil|raise\b.*)$/.test(node.text)) return void 0;
  return { shown: replace(node, "nil"), written: replace(node, `return if true; ${node.text}`) };
}

// src/languages/ruby/index.ts
var spelling8 = {
  booleans: ["true", "false"],
  logic: [
    ["&&", "||"],
    ["and", "or"]
  ],
  opposites: [
    ["==", "!="],
    ["=~", "!~"]
  ],
  jumps: ["break", "next"],
  callees: [
    ["max", "min"],
    ["max_by", "min_by"]
  ],
  ranges: [["..", "..."]],
  force: (condition, value) => `${value ? "true ||" : "false &&"} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn: emptyReturn7,
  emptyBody: emptyBody6,
  omit: ({ node }) => `(${node.text} if false)`,
  unguard: ({ parts: { operator } }) => operator && { shown: replace(operator, ".") },
  dropFallback: ({ node, parts: { left } }) => left && { shown: replace(node, left.text) },
  patternIn(node) {
    const content = node.namedChildCount === 1 ? node.firstNamedChild : void 0;
    if (content?.type !== "string_content" || node.lastChild?.text.includes("x")) return void 0;
    return { start: content.startIndex, end: content.endIndex, escaped: node.type === "string" };
  },
  emptyString: ({ text: text2 }) => text2.startsWith('"') ? '""' : "''"
};
var ruby = {
  name: "ruby",
  dialects: [{ extensions: [".rb"], grammar: "ruby", query: query8, spelling: spelling8 }],
  instrumentation: instrumentation9,
  aridCalls: {
    logging: /^(warn|pp|([$]stderr|STDERR)\.(puts|print|write)|Kernel\.warn|StatsD\.\w+)$/,
    imports: /^(require|require_relative|autoload)$/,
    flags: /^(opts?|parser)\.(on|on_head|on_tail|separator)$|^(desc|long_desc|method_option)$/
  },
  testFiles: /^(test_.*|.*_(test|spec)|(spec|rails)_helper)\.rb$/,
  generatedFiles: /_pb\.rb$|^schema\.rb$|^\d{14}_\w+\.rb$/,
  toolFiles: /^(extconf|setup|seeds|boot|puma|deploy)\.rb$/
};

// src/languages/index.ts
var LANGUAGES = [python, javascript, go, rust, java, ruby, php, c, cpp, csharp];
function dialectOf(path4) {
  const extension = posix.extname(path4);
  return LANGUAGES.flatMap(({ dialects }) => dialects).find(
    ({ extensions }) => extensions.includes(extension)
  );
}
function languageOf(path4) {
  const dialect = dialectOf(path4);
  return dialect && LANGUAGES.find(({ dialects }) => dialects.includes(dialect));
}

// src/model/edit.ts
function applyEdits(text2, edits) {
  const parts = [];
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) throw new Error(`Edits overlap at offset ${edit.start}.`);
    parts.push(text2.slice(done, edit.start), edit.text);
    done = edit.end;
  }
  return parts.join("") + text2.slice(done);
}

// src/system/assets.ts
import { dirname as dirname4, join as join7 } from "node:path";
import { fileURLToPath } from "node:url";
var here = dirname4(fileURLToPath(import.meta.url));
var bundled = !import.meta.url.endsWith(".ts");
function assetPath(name) {
  if (bundled) return join7(here, name);
  return name.startsWith("parsers/") ? join7(here, "../../dist", name) : join7(here, "..", name);
}

// src/mutate/grammar.ts
import { pathToFileURL } from "node:url";
var MOST_EDITS_TO_REUSE = 200;
var runtime;
var grammars = /* @__PURE__ */ new Map();
function rememberEnds({ prototype }) {
  const read3 = Object.getOwnPropertyDescriptor(prototype, "endIndex")?.get;
  if (!read3) return;
  Object.defineProperty(prototype, "endIndex", {
    get() {
      return this.knownEnd ??= read3.call(this);
    }
  });
}
async function loadRuntime() {
  const url = pathToFileURL(assetPath("parsers/web-tree-sitter.js")).href;
  const loaded = await import(
    /* webpackIgnore: true */
    url
  );
  await loaded.Parser.init();
  rememberEnds(loaded.Node);
  return loaded;
}
async function load(dialect) {
  const { Edit: TreeEdit, Language, Parser, Query } = await (runtime ??= loadRuntime());
  const language = await Language.load(assetPath(`parsers/tree-sitter-${dialect.grammar}.wasm`));
  const parser = new Parser().setLanguage(language);
  function withTree(text2, use, old) {
    const tree = parser.parse(text2, old);
    if (!tree) throw new Error(`The ${dialect.grammar} parser gave no tree.`);
    try {
      return use(tree.rootNode);
    } finally {
      tree.delete();
    }
  }
  function errorsAfter({ root, text: text2, lines }, edits) {
    const mutated = applyEdits(text2, edits);
    if (edits.length > MOST_EDITS_TO_REUSE) return withTree(mutated, syntaxErrors).length;
    const pointAt = (offset) => {
      const line = lines.lineAt(offset);
      return { row: line - 1, column: offset - lines.startOf(line) };
    };
    const old = root.tree.copy();
    try {
      for (const { start: start2, end, text: added } of edits.toReversed()) {
        const [startPosition, oldEndPosition] = [pointAt(start2), pointAt(end)];
        const lastBreak = added.lastIndexOf("\n");
        const column = added.length + (lastBreak < 0 ? startPosition.column : -lastBreak - 1);
        old.edit(
          new TreeEdit({
            startIndex: start2,
            oldEndIndex: end,
            newEndIndex: start2 + added.length,
            startPosition,
            oldEndPosition,
            newEndPosition: { row: oldEndPosition.row, column }
          })
        );
      }
      return withTree(mutated, syntaxErrors, old).length;
    } finally {
      old.delete();
    }
  }
  return { query: new Query(language, dialect.query), withTree, errorsAfter };
}
function grammarOf(dialect) {
  const grammar = grammars.get(dialect) ?? load(dialect);
  grammars.set(dialect, grammar);
  return grammar;
}
function syntaxErrors(root) {
  const errors = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const broken = node.isError ? [] : node.children.filter((child2) => child2.hasError);
    if (broken.length === 0) errors.push({ start: node.startIndex, end: node.endIndex });
    for (const child2 of broken) pending.push(child2);
  }
  return errors.reverse();
}
function nestsDeeperThan(root, limit) {
  let level = [root];
  for (let left = limit; left > 0 && level.length > 0; left -= 1) {
    level = level.flatMap((node) => node.descendantCount > left ? node.namedChildren : []);
  }
  return level.length > 0;
}

// src/mutate/spans.ts
var spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
var contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
function countBefore(sorted, offset) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (sorted[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
function within3(sorted, outer) {
  return sorted.slice(countBefore(sorted, outer.start), countBefore(sorted, outer.end)).filter(({ end }) => end <= outer.end);
}
function spansRound(spans) {
  const sorted = spans.toSorted((a, b) => a.start - b.start || b.end - a.end);
  const outer = [];
  sorted.forEach(({ end }, index) => {
    let open2 = index - 1;
    while (open2 >= 0 && sorted[open2].end < end) open2 = outer[open2];
    outer.push(open2);
  });
  return ({ start: start2, end }) => {
    const round = [];
    for (let index = countBefore(sorted, start2 + 1) - 1; index >= 0; index = outer[index]) {
      if (sorted[index].end >= end) round.push(sorted[index]);
    }
    return round;
  };
}

// src/mutate/spare-lines.ts
function spareLines(root, text2, rules) {
  if (!rules.blocks) return [];
  const spare = [];
  for (const block of [root, ...root.descendantsOfType([...rules.blocks])]) {
    let previous;
    for (const child2 of block.namedChildren) {
      if (previous && !rules.keepsGapAfter?.includes(previous.type)) {
        const from = previous.endIndex;
        const gap = text2.slice(from, child2.startIndex);
        for (const { index, 0: line } of gap.matchAll(/(?<=\n)[ \t]*\r?\n/g)) {
          spare.push({ start: from + index, end: from + index + line.length });
        }
      }
      previous = child2;
    }
  }
  return spare.sort((a, b) => a.start - b.start);
}
function repay(insertions, spare) {
  const taken = /* @__PURE__ */ new Set();
  for (const { start: start2, text: text2 } of insertions) {
    for (let owed = text2.split("\n").length - 1; owed > 0; owed -= 1) {
      const line = spare.find((one) => one.start >= start2 && !taken.has(one));
      if (!line) break;
      taken.add(line);
    }
  }
  return [...taken].map((line) => ({ ...line, text: "" }));
}

// src/mutate/target.ts
var overlap = (a, b) => a.start < b.end && b.start < a.end;
function wrappings(writer, probes) {
  const outerFirst = probes.toSorted(({ site: a }, { site: b }) => a.start - b.start || b.end - a.end).map(({ site, key }) => ({ site, texts: writer.wrap(site, key) }));
  return {
    openings: outerFirst.map(({ site, texts }) => insert(site.start, texts[0])),
    closings: outerFirst.map(({ site, texts }) => insert(site.end, texts[1])).reverse()
  };
}
async function targetFor(source) {
  const { path: path4, text: text2 } = source;
  const [language, dialect] = [languageOf(path4), dialectOf(path4)];
  if (!language || !dialect) throw new Error(`${path4} is in no known language.`);
  const { instrumentation: instrumentation10 } = language;
  const runtime2 = instrumentation10.runtime ? readFileSync3(assetPath(`languages/${instrumentation10.runtime}`), "utf8").replaceAll("\r", "") : "";
  const { writer, spare } = (await grammarOf(dialect)).withTree(text2, (root) => ({
    writer: instrumentation10.writerFor({ root, text: text2, runtime: runtime2, id: hash(path4) }),
    spare: spareLines(root, text2, instrumentation10)
  }));
  const lineBreak = /\r?\n/.exec(text2)?.[0] ?? "\n";
  function write(additions, probes = [], edit) {
    const isClear = (span) => !edit || !overlap(span, edit);
    const added = [...writer.silencers, ...additions];
    const { openings, closings } = wrappings(
      writer,
      probes.filter(({ site }) => isClear(site) || contains(site, edit))
    );
    return applyEdits(text2, [
      ...closings,
      ...added.map((one) => ({ ...one, text: one.text.replaceAll("\n", lineBreak) })),
      ...openings,
      ...repay(added, spare.filter(isClear)),
      ...edit ? [edit] : []
    ]);
  }
  return {
    source,
    language: language.name,
    seesLoading: writer.seesLoading,
    probed({ folder, probes, loadKey, edit }) {
      const keyLimit = probes.reduce((most, { key }) => Math.max(most, key), loadKey) + 1;
      const onLoad = writer.seesLoading ? loadKey : void 0;
      return write(writer.define({ folder, keyLimit, loadKey: onLoad }), probes, edit);
    },
    trapped(sites) {
      if (sites === "load") return write(writer.define({ keyLimit: 1, loadKey: 0 }));
      const traps = sites.map((site) => ({ site, key: 0 }));
      return write(writer.define({ keyLimit: 1 }), traps);
    },
    mutated: (edit) => write([], [], edit),
    reworded: () => write([insert(text2.length, "\n  \n\n")]),
    broken: (region) => write([writer.breakBuild?.(region) ?? insert(region.end, "\n)\n")])
  };
}

// src/runners/detect.ts
import { existsSync as existsSync16 } from "node:fs";
import { dirname as dirname6, join as join24, relative as relative4, resolve as resolve4, sep as sep4 } from "node:path";

// src/runners/project.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname as dirname5, join as join8 } from "node:path";
function ancestors(directory) {
  const parent = dirname5(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}
function findAbove(directory, ...names2) {
  return ancestors(directory).find(
    (folder) => names2.some((name) => existsSync2(join8(folder, name)))
  );
}
function readManifest(directory) {
  try {
    const text2 = readText(join8(directory, "package.json")) ?? "";
    const manifest = JSON.parse(text2.trim());
    return { ...manifest, scripts: manifest.scripts ?? {} };
  } catch {
    return void 0;
  }
}
function installedPackage(directory, name) {
  const path4 = join8("node_modules", name);
  const folder = findAbove(directory, path4);
  return folder ? readManifest(join8(folder, path4)) : void 0;
}
function readMatching(directory, name) {
  const files = listFolder(directory).filter((file) => name.test(file));
  return files.map((file) => readText(join8(directory, file)) ?? "").join("\n");
}

// src/runners/cargo/index.ts
import { join as join9 } from "node:path";

// src/runners/command/words.ts
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var toWords = (...values) => values.map((value) => ({ text: quoteWord(value), value }));
var valuesOf = (words2) => words2.map(({ value }) => value);
var textOf = (words2) => words2.map(({ text: text2 }) => text2).join(" ");
var hasWord = (words2, pattern) => words2.some(({ value }) => pattern.test(value));
function programName(word = "") {
  const name = word.split(/[\\/]/).at(-1) ?? "";
  return name.replace(/(?<=.)@.*|\.(exe|cmd|[cm]?js)$/, "");
}
function strip(words2, unwanted, valued) {
  const args = [];
  const turnedOff = [];
  let skip = false;
  for (const [index, word] of words2.entries()) {
    const flag2 = word.value.split("=")[0] ?? "";
    const feature = Object.keys(unwanted).find((name) => unwanted[name]?.test(flag2));
    if (!feature && !skip) args.push(word);
    if (feature && !word.value.endsWith("=false")) turnedOff.push(feature);
    const hasValue = valued?.test(flag2) || /^(true|false)$/.test(words2[index + 1]?.value ?? "");
    skip = Boolean(feature) && flag2 === word.value && hasValue;
  }
  return { args, turnedOff };
}

// src/runners/summaries.ts
function overall(results) {
  return ["failed", "passed", "none"].find((result) => results.includes(result));
}
function summarise(output, summary, judge9) {
  return overall((output.match(summary) ?? []).map(judge9));
}
function byCounts(line) {
  if (/\b[1-9]\d* (failed|failing|errors?)\b/.test(line)) return "failed";
  return /\b[1-9]\d* (passed|passing|xfailed|xpassed|expected fail)\b/.test(line) ? "passed" : "none";
}

// src/runners/cargo/read.ts
var SUMMARY = /^test result: (ok|FAILED)\. \d+ passed.*/gm;
var NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] .*/gm;
var PROGRAM = /^ +(Running|Doc-tests) \S/gm;
var FAILED = /^error: ((doc)?test failed, to rerun pass|test run failed$|\d+ targets? failed)/m;
var NOT_BUILT2 = /^error: (could not compile `|failed to run custom build command for `).*/m;
var DIAGNOSTIC = /^(?:\S{1,300}\.rs:\d+:\d+: )?error(?:\[E\d+\])?: (.*)/m;
var FAILED_TEST = [
  /^ +(?:FAIL|SIG[A-Z]+|ABORT) \[ *[\d.]+s\] (?:\([^)\n]{1,30}\) )?\S+ (.+)/m,
  /^test (.{1,300}?)(?: - should panic)? \.\.\. FAILED$/m,
  /^failures:\n {4}(\S.*)/m,
  /^thread '(.{1,300})' (?:\(\d+\) )?has overflowed its stack/m
];
function resultOf2(output) {
  if (FAILED.test(output)) return "failed";
  const result = overall([
    summarise(output, SUMMARY, byCounts),
    summarise(output, NEXTEST_SUMMARY, byCounts)
  ]);
  const count2 = (pattern) => output.match(pattern)?.length ?? 0;
  return result === "none" && count2(PROGRAM) > count2(SUMMARY) ? void 0 : result;
}
function read(output) {
  const tests = resultOf2(output);
  if (tests === "passed" && !NOT_BUILT2.test(output)) return { tests };
  const failedTest = FAILED_TEST.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
  const isRejected = tests !== "failed" && NOT_BUILT2.test(output);
  return {
    tests,
    failedTest: failedTest === "rustc" ? void 0 : failedTest,
    rejection: isRejected ? DIAGNOSTIC.exec(output)?.[1] : void 0
  };
}

// src/runners/cargo/index.ts
function subcommandOf([name, ...words2]) {
  if (programName(name) !== "cargo") return [];
  const takesValue = (word = "") => /^(--color|--config|-Z)$/.test(word);
  const at = words2.findIndex((word, index) => !/^[-+]/.test(word) && !takesValue(words2[index - 1]));
  return at < 0 ? [] : words2.slice(at);
}
var cargo = {
  languages: ["rust"],
  recognise(words2) {
    const rest = subcommandOf(words2);
    const before = words2.length - rest.length;
    if (rest[0] === "test" || rest[0] === "t") return before + 1;
    return rest[0] === "nextest" && (rest[1] === "run" || rest[1] === "r") ? before + 2 : 0;
  },
  roleOf(words2) {
    const [verb = "", ...args] = subcommandOf(words2);
    if (programName(words2[0]) === "rustfmt") return "check";
    if (/^(clippy|fmt|check|c|doc|audit|deny|machete|udeps|semver-checks)$/.test(verb))
      return "check";
    return /^(build|b|fetch|clean)$/.test(verb) || args.includes("--no-run") ? "build" : void 0;
  },
  // Left alone, cargo stops after the first test program that fails, and nextest after the first test.
  tune: ({ args }) => ({ args: strip(args, { "going on": /^--no-fail-fast$/ }).args }),
  // By default insta writes a new snapshot beside each one that differs.
  env: () => ({ INSTA_UPDATE: "no", INSTA_FORCE_PASS: "0", CARGO_TERM_COLOR: "never" }),
  read,
  detect(directory) {
    const manifest = readText(join9(directory, "Cargo.toml"));
    if (manifest === void 0) return void 0;
    const isWorkspace = /^\s*\[workspace[\].]/m.test(manifest);
    return { command: `cargo test${isWorkspace ? " --workspace" : ""}`, evidence: "Cargo.toml" };
  }
};

// src/runners/ctest/detect.ts
import { existsSync as existsSync3, realpathSync as realpathSync2 } from "node:fs";
import { availableParallelism } from "node:os";
import { join as join10 } from "node:path";
var HAS_TESTS = /^[ \t]*(enable_testing\s*\(|include\s*\(\s*CTest\b)/im;
var TEST_OPTION = /^[ \t]*option\s*\(\s*(\w*(?:BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?)\s/gim;
function configuredFolder(directory) {
  const below = (parent) => listFolder(join10(directory, parent)).map((name) => `${parent}/${name}`);
  const folders = ["build", ...listFolder(directory), ...below("build"), ...below("out/build")];
  return folders.find((folder) => {
    if (!existsSync3(join10(directory, folder, "CTestTestfile.cmake"))) return false;
    const cache = readText(join10(directory, folder, "CMakeCache.txt")) ?? "";
    const home = /^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)/m.exec(cache)?.[1];
    return home && existsSync3(home) && realpathSync2(home) === realpathSync2(directory);
  });
}
var buildAndTest = (folder) => `cmake --build ${folder} --parallel ${availableParallelism()} && ctest --test-dir ${folder}`;
function detect(directory) {
  const lists = readText(join10(directory, "CMakeLists.txt"));
  if (lists === void 0) return void 0;
  const own = configuredFolder(directory);
  if (own) {
    const folder2 = quoteWord(own.replace(/^-/, "./-"));
    return { command: buildAndTest(folder2), evidence: `${own}/CMakeCache.txt` };
  }
  if (!HAS_TESTS.test(lists)) return void 0;
  const temporary = process.platform === "win32" ? "$env:TEMP" : "$TMPDIR";
  const folder = `"${temporary}/cmake-${hashOf(directory).slice(0, 8)}"`;
  const options = [...lists.matchAll(TEST_OPTION)].map(([, name]) => ` -D${name}=ON`).join("");
  return {
    command: `cmake -S . -B ${folder}${options} && ${buildAndTest(folder)}`,
    evidence: "CMakeLists.txt"
  };
}

// src/runners/ctest/index.ts
var SUMMARY2 = /^(\d+% tests passed\b|No tests were found!!!).*/gm;
var FAILED_TEST2 = /^ *\d+\/\d+ Test +#\d+: (.{1,300}?) \.{2,300}[\w ]{0,40}\*\*\*(Failed|Exception|Timeout)/m;
var BUILDS = /^(--build-and-test|-S|--script|-D|--dashboard)$/;
function option2(args, name) {
  const at = args.findIndex(({ value }) => name.test(value.split("=")[0] ?? ""));
  const text2 = args[at]?.text;
  return text2?.includes("=") ? text2.slice(text2.indexOf("=") + 1) : text2 && args[at + 1]?.text;
}
function buildFor({ wrapper, args }) {
  if (hasWord(args, BUILDS)) return void 0;
  const preset = option2(args, /^--preset$/);
  const config = option2(args, /^(-C|--build-config)$/);
  const what = preset ? `--preset ${preset}` : option2(args, /^--test-dir$/) ?? ".";
  return `${textOf(wrapper)} cmake --build ${what}${config ? ` --config ${config}` : ""}`.trim();
}
var ctest = {
  languages: ["c", "cpp"],
  recognise: ([name]) => programName(name) === "ctest" ? 1 : 0,
  roleOf([first, ...args]) {
    const name = programName(first);
    if (/^(clang-(format|tidy)(-\d+)?|cppcheck|cpplint|gcovr|lcov|genhtml)$/.test(name))
      return "check";
    if (/^(cc|gcc|[gc]\+\+|clang(\+\+)?)(-\d+)?$/.test(name)) return "build";
    if (!/^(cmake|ninja)$/.test(name)) return void 0;
    const mayTest = args.some(
      (arg, at) => /^(-[EP]|--workflow|--target=.*)$/.test(arg) || /test|check/i.test(arg) && (name === "ninja" || /^(-t|--target)$/.test(args[at - 1] ?? ""))
    );
    return mayTest ? void 0 : "build";
  },
  tune(invocation, mayAdd) {
    const added = mayAdd ? toWords("--stop-on-failure") : [];
    return { args: [...added, ...invocation.args], build: buildFor(invocation) };
  },
  read: (output) => ({
    tests: summarise(output, SUMMARY2, (line) => {
      if (line.startsWith("No")) return "none";
      return / [1-9]\d* tests? failed/.test(line) ? "failed" : "passed";
    }),
    failedTest: FAILED_TEST2.exec(output)?.[1]
  }),
  detect
};

// src/runners/dotnet/read.ts
var SUMMARY3 = new RegExp(
  [
    /^ *(Passed|Failed|Skipped)! +- Failed: +\d+, Passed: +\d+/,
    // VSTest
    /^Test Run (Successful|Failed|Aborted)\b/,
    // VSTest, verbose or after a crash
    /^No test (is available in|matches the given testcase filter) /,
    /^ *Test run summary: (Passed!|Failed!|Aborted|Zero tests ran)/,
    // Microsoft.Testing.Platform
    /^.{0,300}\b(error( run failed)? ?: Tests failed|Tests succeeded): '/
    // the same, under MSBuild
  ].map(({ source }) => source).join("|"),
  "gm"
);
var FAILED_TEST3 = [
  /^ {2}Failed (\S.{0,300}?) \[[<\d][^\]\n]{0,30}\]$/m,
  /^\[xUnit\.net [\d:.]+\] +(\S.{0,300}) \[FAIL\]$/m,
  /^failed (\S.{0,300}) \(\d[\dhms ]{0,20}s\)$/m
];
var BUILD_ERROR = /^.{0,400}?: error ((?!TS)[A-Z][A-Za-z]{1,9}\d{3,5}: .{1,400}?) \[.{1,400}proj(::.{1,100})?\]$/m;
function judge2(line) {
  if (/^No test|Zero tests|Failed: +0, Passed: +0$/.test(line)) return "none";
  return /Failed[!.]|Run Failed|Aborted|Tests failed/.test(line) ? "failed" : "passed";
}
function read2(output) {
  return {
    tests: summarise(output, SUMMARY3, judge2),
    failedTest: FAILED_TEST3.map((pattern) => pattern.exec(output)?.[1]).find(Boolean),
    rejection: BUILD_ERROR.exec(output)?.[1]
  };
}

// src/runners/dotnet/index.ts
var UNWANTED = {
  "`--no-build`": /^--no-build$/,
  "warnings as errors": /^(--?|\/)warnaserror(:|$)/i
};
var PROPERTIES = ["TreatWarningsAsErrors", "RunAnalyzers", "CollectCoverage"].map(
  (name) => `-p:${name}=false`
);
var TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|xunit|[nt]unit|MSTest|<IsTestProject>\s*true/i;
var dotnet = {
  languages: ["csharp"],
  recognise: ([name, verb]) => programName(name) === "dotnet" && verb === "test" ? 2 : 0,
  roleOf([name, verb = ""]) {
    if (programName(name) !== "dotnet") return void 0;
    if (/^(format|csharpier)$/.test(verb)) return "check";
    return /^(build|restore|clean|publish|pack)$/.test(verb) ? "build" : void 0;
  },
  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    if (!mayAdd || hasWord(args, /^[^-].*\.(dll|exe)$/)) return { args, turnedOff };
    const end = args.findIndex(({ value }) => value === "--");
    const implied = hasWord(given, /^--no-build$/) && !hasWord(given, /^--no-restore$/);
    const added = toWords(...PROPERTIES, ...implied ? ["--no-restore"] : []);
    args.splice(end < 0 ? args.length : end, 0, ...added);
    return { args, turnedOff, env: { DOTNET_CLI_UI_LANGUAGE: "en" } };
  },
  // No build server outlives a run, and the output is plain.
  env: () => ({
    MSBUILDDISABLENODEREUSE: "1",
    DOTNET_CLI_USE_MSBUILD_SERVER: "0",
    UseSharedCompilation: "false",
    MSBUILDTERMINALLOGGER: "off"
  }),
  read: read2,
  detect(directory) {
    const files = listFolder(directory).sort();
    const solutions = files.filter((name) => /\.slnx?$/.test(name));
    const projects = files.filter((name) => /\.(\w*proj|slnf)$/.test(name));
    const tests = TEST_PROJECT.test(readMatching(directory, /\.csproj$/));
    const evidence = solutions[0] ?? projects.find((name) => tests && name.endsWith(".csproj"));
    if (!evidence) return void 0;
    if (solutions.length + projects.length === 1) return { command: "dotnet test", evidence };
    const isPlatform = /Microsoft\.Testing\.Platform/.test(
      readMatching(directory, /^global\.json$/)
    );
    const flag2 = isPlatform ? `--${solutions.length > 0 ? "solution" : "project"} ` : "";
    return { command: `dotnet test ${flag2}${quoteWord(evidence.replace(/^-/, "./-"))}`, evidence };
  }
};

// src/runners/go-test/index.ts
import { existsSync as existsSync4 } from "node:fs";
import { homedir } from "node:os";
import { join as join11 } from "node:path";
var UNWANTED2 = {
  "snapshot updating": /^--?update([-_]?(golden|snapshots?))?$/,
  coverage: /^--?cover(profile|mode|pkg)?$/,
  vet: /^--?vet$/
};
var PACKAGE_RESULT = /^(ok {2}|FAIL|\? {3})\t.*/gm;
var NOT_BUILT3 = /\[(build|setup) failed\]$/m;
function ownFlags() {
  const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (GOFLAGS) return GOFLAGS;
  const folders = {
    win32: APPDATA,
    darwin: join11(homedir(), "Library", "Application Support")
  };
  const folder = folders[process.platform] ?? (XDG_CONFIG_HOME || join11(homedir(), ".config"));
  return /^GOFLAGS=(.*)/m.exec(readText(GOENV || join11(folder, "go", "env")) ?? "")?.[1] ?? "";
}
function withoutEvents(output) {
  return output.replace(/^\{"(Time|Action|ImportPath)":.*\n/gm, (line) => {
    try {
      return JSON.parse(line).Output ?? "";
    } catch {
      return line;
    }
  });
}
var goTest = {
  languages: ["go"],
  recognise: ([name, verb]) => programName(name) === "go" && verb === "test" ? 2 : 0,
  roleOf([first, verb = "", ...args]) {
    const name = programName(first);
    if (/^(gofmt|gofumpt|goimports|golint|golangci-lint|staticcheck|revive)$/.test(name))
      return "check";
    if (name !== "go") return void 0;
    if (/^(vet|fmt)$/.test(verb) || verb === "tool" && args[0] === "cover") return "check";
    const builds = /^(build|generate|install|mod)$/.test(verb);
    return builds || verb === "test" && args.includes("-c") ? "build" : void 0;
  },
  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED2, /^--?(vet|cover\w+)$/);
    const at = args[0]?.value === "-C" ? 2 : 0;
    if (mayAdd) args.splice(at, 0, ...toWords("-failfast", "-count=1", "-vet=off"));
    return { args, turnedOff };
  },
  // A cached pass is no verdict, and neither is vet's opinion of a mutant.
  env: () => ({ GOFLAGS: `${ownFlags()} -count=1 -vet=off`.trim() }),
  read(raw) {
    const output = withoutEvents(raw);
    const diagnostic = () => /^\S{1,300}\.go:\d+:\d+: (.*)/m.exec(output)?.[1];
    const results = output.match(PACKAGE_RESULT) ?? [];
    const notBuilt2 = results.some((line) => NOT_BUILT3.test(line));
    const tests = summarise(output, PACKAGE_RESULT, (line) => {
      if (line.startsWith("FAIL")) return "failed";
      return /\[no test/.test(line) ? "none" : "passed";
    });
    return {
      tests,
      failedTest: /^ *--- FAIL: (\S+)/m.exec(output)?.[1],
      rejection: notBuilt2 ? diagnostic() ?? "the build failed" : void 0
    };
  },
  detect: (directory) => existsSync4(join11(directory, "go.mod")) ? { command: "go test ./...", evidence: "go.mod" } : void 0
};

// src/runners/gradle/index.ts
import { existsSync as existsSync6 } from "node:fs";
import { join as join13 } from "node:path";

// src/runners/jvm.ts
import { existsSync as existsSync5 } from "node:fs";
import { join as join12, relative as relative3, sep as sep3 } from "node:path";
function wordsCalling(tool, [first, second]) {
  const isTool = (word) => tool.test(programName(word).replace(/\.bat$/, ""));
  if (isTool(first)) return 1;
  return /^(ba)?sh$/.test(programName(first)) && isTool(second) ? 2 : 0;
}
function foldersUp(directory) {
  const folders = ancestors(directory);
  const top = folders.findIndex((folder) => existsSync5(join12(folder, ".git")));
  return folders.slice(0, Math.max(top, 0) + 1);
}
var pathFrom = (directory, path4) => relative3(directory, path4).replaceAll(sep3, "/");
function wrapperIn(root, directory, name, onWindows) {
  const windows = process.platform === "win32";
  const file = join12(root, windows ? onWindows : name);
  const stats = statOf(file);
  if (!stats?.isFile()) return void 0;
  const path4 = quoteWord(pathFrom(directory, file).replace(/^(?!\.\.\/)/, "./"));
  return windows || stats.mode & 64 ? path4 : `sh ${path4}`;
}
var withOptions = (variable, options) => ({
  [variable]: [process.env[variable] ?? "", ...options].join(" ").trim()
});
function javacDiagnostic(output) {
  const error = /^.{1,500}\.java:\d+: error: (.*)/m.exec(output);
  return (error ?? /^.{1,500}\.java:\d+: warning: (.*)/m.exec(output))?.[1];
}

// src/runners/gradle/index.ts
var PROGRAM2 = /^gradlew?$/;
var SETTINGS = ["daemon", "caching", "configuration-cache"].map(
  (name) => `-Dorg.gradle.${name}=false`
);
var UNWANTED3 = /^(--(daemon|(build|configuration)-cache|continuous|continue|quiet|scan)|-[qt])$/;
var VALUED = /^(-[pxIbcg]|--(project-dir|exclude-task|init-script|console|tests))$/;
var CHECK = /(^|:)(checkstyle|pmd|spotbugs|spotless|javadoc|sonar)\w*$/;
var BUILD = /(^|:)(clean|assemble|jar|classes|testClasses|compile\w*)$/;
var SUMMARY4 = /^\d+ tests? completed, \d+ failed.*|^(> Task )?\S{0,300}:test NO-SOURCE$/gm;
function judge3(line) {
  if (/ [1-9]\d* failed/.test(line)) return "failed";
  return /^[1-9]/.test(line) ? "passed" : "none";
}
var scriptIn = (folder, name) => [`${name}.gradle`, `${name}.gradle.kts`].find((file) => existsSync6(join13(folder, file)));
var gradle = {
  languages: ["java"],
  recognise: (words2) => wordsCalling(PROGRAM2, words2),
  roleOf(words2) {
    const length = wordsCalling(PROGRAM2, words2);
    const tasks = words2.filter(
      (word, at) => at >= length && !word.startsWith("-") && !VALUED.test(words2[at - 1] ?? "")
    );
    if (length === 0 || tasks.length === 0) return void 0;
    if (tasks.every((task) => CHECK.test(task))) return "check";
    return tasks.every((task) => CHECK.test(task) || BUILD.test(task)) ? "build" : void 0;
  },
  tune({ args: given }, mayAdd) {
    const own = ["--no-daemon", "--no-build-cache", "--console=plain"];
    if (mayAdd) own.push("--init-script", assetPath("runners/gradle/init.gradle"));
    const args = given.filter(
      ({ value }) => !UNWANTED3.test(value) && !own.slice(0, 3).includes(value)
    );
    return { args: [...toWords(...own), ...args] };
  },
  env: () => withOptions("GRADLE_OPTS", SETTINGS),
  read(output) {
    const task = /^Execution failed for task '(.{1,300}?)'/m.exec(output)?.[1];
    const isRejected = task !== void 0 && (CHECK.test(task) || BUILD.test(task));
    const ranQuietly = /^(> Task )?\S{0,300}:test$/m.test(output) && !/tests? completed, /.test(output);
    return {
      tests: ranQuietly ? void 0 : summarise(output, SUMMARY4, judge3),
      failedTest: /^([^\s>].{0,300} > .{1,300}) FAILED$/m.exec(output)?.[1],
      rejection: isRejected ? javacDiagnostic(output) ?? `${task} failed` : void 0
    };
  },
  detect(directory) {
    const evidence = scriptIn(directory, "build") ?? scriptIn(directory, "settings");
    if (!evidence) return void 0;
    const root = foldersUp(directory).find((folder) => scriptIn(folder, "settings")) ?? directory;
    const program3 = wrapperIn(root, directory, "gradlew", "gradlew.bat") ?? "gradle";
    const project = root === directory ? "" : ` -p ${quoteWord(pathFrom(directory, root))}`;
    return { command: `${program3}${project} test`, evidence };
  }
};

// src/runners/jest/index.ts
var UNWANTED4 = {
  "snapshot updating": /^(-u|--updateSnapshot|--update-snapshot)$/,
  "watch mode": /^--watch(All|-all)?$/,
  coverage: /^--(coverage|collectCoverage|collect-coverage)$/
};
var NO_DIAGNOSTICS = '--globals={"ts-jest":{"diagnostics":false}}';
var FAILURE = /^ {2}● (?!Test suite failed to run|Console$|process\.exit called)(.+)/m;
var jest = {
  languages: ["javascript"],
  recognise: ([name]) => Number(programName(name) === "jest"),
  tune({ args: given, directory }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED4);
    if (!mayAdd) return { args, turnedOff };
    const config = readMatching(directory, /^(jest\.config\.|package\.json$)/);
    const added = ["--coverage=false"];
    if (!hasWord(args, /^(-b|--bail)/)) added.push("--bail=1");
    if (/collectCoverage"?: *true/.test(config)) turnedOff.push("coverage");
    const hasGlobals = /\bglobals["']?\s*:\s*\{/.test(config) || hasWord(args, /^--globals/);
    if (config.includes("ts-jest") && installedPackage(directory, "ts-jest") && !hasGlobals) {
      added.push(NO_DIAGNOSTICS);
      turnedOff.push("type checks");
    }
    return { args: [...toWords(...added), ...args], turnedOff };
  },
  read(output) {
    const tests = overall([
      summarise(output, /^Tests: +\d.*/gm, byCounts),
      /^Test Suites: \d+ failed|^ {2}● +process\.exit called/m.test(output) ? "failed" : void 0,
      /^No tests found/m.test(output) ? "none" : void 0
    ]);
    return { tests, failedTest: tests === "failed" ? FAILURE.exec(output)?.[1] : void 0 };
  }
};

// src/runners/maven/index.ts
import { existsSync as existsSync7 } from "node:fs";
import { join as join14 } from "node:path";
var PROGRAM3 = /^mvn[wd]?$/;
var SKIPPED = `checkstyle pmd cpd spotbugs findbugs jacoco enforcer rat license spotless.check spotless.apply
  fmt formatter impsort spring-javaformat animal.sniffer forbiddenapis modernizer japicmp revapi
  maven.javadoc maven.deploy`.split(/\s+/);
var SETTINGS2 = [
  ...SKIPPED.map((plugin) => `-D${plugin}.skip=true`),
  "-Dmaven.compiler.failOnWarning=false",
  // Otherwise only the changed file is compiled, and other classes keep its old constants.
  "-Dmaven.compiler.useIncrementalCompilation=true",
  "-Dmaven.test.failure.ignore=false",
  "-Dmaven.build.cache.enabled=false",
  "-Dmvnd.noDaemon=true"
];
var VALUED2 = /^(-(pl|rf|gs|[fPsTDtl])|--(projects|file|settings|activate-profiles|threads|define))$/;
var CHECK2 = /^(checkstyle|pmd|spotbugs|spotless|enforcer|apache-rat|jacoco|javadoc|sonar):/;
var BUILD2 = /^(clean|validate|compile|test-compile|(generate|process)-[a-z-]+|dependency:.*)$/;
var SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
var PUBLISHES = /^(install|deploy)$/;
var SUMMARY5 = /^(\[[A-Z]+\] )?(Tests run: \d+, Fail.*Skipped: \d+(, Flakes: \d+)?|No tests to run\.|Tests are skipped\.)$/gm;
var FAILED_TEST4 = /^(?:\[ERROR\] )?(?!Tests run)([^\s[].{0,300}?) +(?:-- )?Time elapsed: .{1,30}<<< (?:FAILURE|ERROR)!/m;
var FAILED_GOAL = /^\[ERROR\] Failed to execute goal (.*)/m;
function judge4(line) {
  const [run2 = 0, failures = 0, errors = 0, skipped = 0] = line.match(/\d+/g)?.map(Number) ?? [];
  if (failures + errors > 0) return "failed";
  return run2 > skipped ? "passed" : "none";
}
function reactorOf(directory) {
  return foldersUp(directory).reduce((root, folder) => {
    const pom = readText(join14(folder, "pom.xml")) ?? "";
    const modules = [...pom.matchAll(/<module>\s*(?:\.\/)?([^<]*?)(?:\/|\/pom\.xml)?\s*</g)];
    return modules.some(([, path4]) => path4 === pathFrom(folder, root)) ? folder : root;
  });
}
var maven = {
  languages: ["java"],
  recognise: (words2) => wordsCalling(PROGRAM3, words2),
  roleOf(words2) {
    const length = wordsCalling(PROGRAM3, words2);
    const goals = words2.filter(
      (word, at) => at >= length && !word.startsWith("-") && !VALUED2.test(words2[at - 1] ?? "")
    );
    if (length === 0 || goals.length === 0) return void 0;
    if (goals.every((goal) => CHECK2.test(goal))) return "check";
    const builds = goals.every((goal) => CHECK2.test(goal) || BUILD2.test(goal));
    return builds || words2.some((word) => SKIPS_TESTS.test(word)) ? "build" : void 0;
  },
  tune({ args: given }, mayAdd) {
    const args = given.filter(({ value }) => !/^(-q|--quiet|-fn|--fail-never)$/.test(value)).flatMap((word) => PUBLISHES.test(word.value) ? toWords("verify") : word);
    if (mayAdd) args.push(...toWords("-B", "-Dsurefire.skipAfterFailureCount=1", ...SETTINGS2));
    return { args, turnedOff: hasWord(given, PUBLISHES) ? ["installing and deploying"] : [] };
  },
  env: () => withOptions("MAVEN_OPTS", SETTINGS2),
  read(output) {
    const goal = FAILED_GOAL.exec(output)?.[1];
    const diagnostic = () => /^\[ERROR\] .{1,500}\.java:\[\d+,\d+\] (.*)/m.exec(output)?.[1] ?? javacDiagnostic(output);
    const isRejected = goal !== void 0 && !/^\S*(surefire|failsafe)/.test(goal);
    return {
      tests: summarise(output, SUMMARY5, judge4),
      failedTest: FAILED_TEST4.exec(output)?.[1],
      rejection: isRejected ? diagnostic() ?? goal : void 0
    };
  },
  detect(directory) {
    if (!existsSync7(join14(directory, "pom.xml"))) return void 0;
    const root = reactorOf(directory);
    const program3 = wrapperIn(root, directory, "mvnw", "mvnw.cmd") ?? "mvn";
    const pom = quoteWord(pathFrom(directory, join14(root, "pom.xml")));
    return {
      command: `${program3}${root === directory ? "" : ` -f ${pom}`} test`,
      evidence: "pom.xml"
    };
  }
};

// src/runners/make/index.ts
import { existsSync as existsSync8 } from "node:fs";
import { join as join15, resolve as resolve3 } from "node:path";

// src/runners/make/output.ts
var SOURCE = String.raw`\.(?:[ch](?:c|h|pp|xx|\+\+)?|inl|ipp|tcc)`;
var DIAGNOSTICS = [
  new RegExp(String.raw`^.{1,300}${SOURCE}:\d+:\d+: (?:fatal )?error: (.*)`, "m"),
  new RegExp(String.raw`^.{1,300}${SOURCE}\(\d+(?:,\d+)?\): (?:fatal )?error (C\d+: .*)`, "m"),
  /^.{0,400}: ((?:undefined reference to|multiple definition of) .*)/m,
  /^(?:collect2|clang(?:\+\+)?(?:-\d+)?|ld\.lld): error: (.*)/m,
  /^cc1(?:plus)?: (.* warnings being treated as errors)/m
];
var SUMMARY6 = /^(\[ {2}(PASSED|FAILED) {2}\] \d+ tests?|All tests passed \(|No tests ran$|(\[doctest\] )?test cases: +\d+ \|).*/gm;
var ASSERTION = /^.{1,100}: (.{1,300}\.\w+:\d+): .{1,400}: Assertion .* failed\.$|^Assertion failed: .*, file (.{1,300}, line \d+)\.?$/m;
var FAILED_TESTS = [
  /^\[ {2}FAILED {2}\] ([\w/]+\.[\w/]+)/m,
  /^-{79}\n(.+)\n(?: .*\n){0,20}-{79}\n.+\n\.{79}\n\n.{1,300}: FAILED:/m,
  /^TEST CASE: +(.+)\n(?:.*\n){1,20}?.{1,300}: (?:FATAL )?ERROR: /m,
  ASSERTION
];
var CRASH = /^(g?make(\[\d+\])?: \*\*\* .{0,300}\] |.{0,200}line \d+: +\d+ )?(Segmentation fault|Aborted|Floating point exception|Bus error)\b|^==\d+==ERROR: \w+Sanitizer/m;
function firstCapture(patterns, output) {
  return patterns.map((pattern) => pattern.exec(output)?.slice(1).find(Boolean)).find(Boolean);
}
function judge5(line) {
  if (/FAILED|\b[1-9]\d* failed(?! as)/.test(line)) return "failed";
  return /^No tests|\] 0 tests|cases: +0 /.test(line) ? "none" : "passed";
}
function readNative(output) {
  const failedTest = firstCapture(FAILED_TESTS, output);
  const summary = summarise(output, SUMMARY6, judge5);
  const failed = failedTest || summary && CRASH.test(output);
  return {
    tests: overall([summary, failed ? "failed" : void 0]),
    failedTest,
    rejection: firstCapture(DIAGNOSTICS, output)
  };
}

// src/runners/make/index.ts
var COMPILES = /\$[({](CC|CXX|CFLAGS|CXXFLAGS)[)}]|^\t@?(g?cc|[gc]\+\+|clang)\s|\.(c|cc|cpp|o)\b/m;
var TRACKS_HEADERS = /\s-MM?D?\b|\$\(DEPDIR\)|generated by (automake|"[\w ]+" Generator)/i;
var makefileIn = (directory) => readMatching(directory, /^(GNUm|M|m)akefile$/);
function makeTarget(directory) {
  const makefile = makefileIn(directory);
  const target = ["test", "check"].find(
    (name) => new RegExp(`^${name} *:(?!=)`, "m").test(makefile)
  );
  return target ? { command: `make ${target}`, evidence: "Makefile" } : void 0;
}
var make = {
  languages: ["c", "cpp"],
  opaque: true,
  recognise([name, ...args]) {
    const runsTests = args.some((arg) => /^[\w-]*(tests?|check|all)\b/.test(arg));
    const hasNoTarget = args.every((arg) => /^-|=|^\d+$/.test(arg));
    return /^g?make$/.test(programName(name)) && (runsTests || hasNoTarget) ? 1 : 0;
  },
  tune({ args, directory, wrapper, program: program3 }, mayAdd) {
    const at = valuesOf(args).indexOf("-C");
    const place = at < 0 ? [] : args.slice(at, at + 2);
    const folder = resolve3(directory, place[1]?.value ?? ".");
    if (existsSync8(join15(folder, "CMakeCache.txt")))
      return { args, build: textOf([...wrapper, ...program3, ...place]) };
    const makefile = makefileIn(folder);
    const mayBeStale = COMPILES.test(makefile) && !TRACKS_HEADERS.test(makefile);
    return { args: mayAdd && mayBeStale ? [...toWords("-B"), ...args] : args };
  },
  read: readNative,
  detect: makeTarget
};

// src/runners/mocha/index.ts
var UNWANTED5 = { "watch mode": /^(-w|--watch)$/, "snapshot updating": /^--update$/ };
function firstFailure(output) {
  const entry = /^ {2}\d+ failing\n+ {2}1\) ((?:.*\n){0,12}?.*?):$/m.exec(output)?.[1];
  return entry?.split("\n").map((line) => line.trim()).join(" ");
}
var mocha = {
  languages: ["javascript"],
  recognise: ([name]) => Number(/^(_|ts-)?mocha$/.test(programName(name))),
  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED5);
    const bails = mayAdd && !hasWord(args, /^(-b|--bail)$/);
    return { args: bails ? [...toWords("--bail"), ...args] : args, turnedOff };
  },
  read: (output) => ({
    tests: overall([
      summarise(output, /^ {2}\d+ (passing \(\d+\w+\)|failing)$/gm, byCounts),
      /^ ?Exception during run: /m.test(output) ? "failed" : void 0,
      /^Error: No test files found/m.test(output) ? "none" : void 0
    ]),
    failedTest: firstFailure(output)
  })
};

// src/runners/node-test/index.ts
var UNWANTED6 = {
  "snapshot updating": /^--test-update-snapshots$/,
  "watch mode": /^--watch$/,
  coverage: /^--(experimental-test-coverage|test-coverage-\w+)$/
};
var TOTALS = /^[#ℹ] pass \d+\n[#ℹ] fail \d+\n[#ℹ] cancelled \d+$/gm;
function firstFailure2(output) {
  const lines = output.match(/^ *(not ok \d+ - |✖ ).*/gm) ?? [];
  const line = lines.find(
    (text2) => !/ # TODO|ms\) # |^✖ (failing tests:|\d+ problems? )/.test(text2)
  );
  return line?.replace(/^ *(not ok \d+ - |✖ )| \([\d.]+ms\)$/g, "");
}
var nodeTest = {
  languages: ["javascript"],
  recognise: ([name, ...args]) => Number(/^(node|tsx)$/.test(programName(name)) && args.includes("--test")),
  // It has no flag to stop at the first failure.
  tune: ({ args }) => strip(args, UNWANTED6, /^--test-coverage-/),
  read(output) {
    const tests = summarise(output, TOTALS, (totals) => {
      if (/(fail|cancelled) [1-9]/.test(totals)) return "failed";
      return /pass [1-9]/.test(totals) ? "passed" : "none";
    });
    return { tests, failedTest: tests === "failed" ? firstFailure2(output) : void 0 };
  }
};

// src/runners/pytest/index.ts
import { existsSync as existsSync10 } from "node:fs";
import { join as join18 } from "node:path";

// src/runners/python.ts
import { spawnSync } from "node:child_process";
import { existsSync as existsSync9 } from "node:fs";
import { join as join16 } from "node:path";
var TEST_FILE = /^test.*\.py$|_test\.py$/;
var INTERPRETER = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
var MANAGERS = { "uv.lock": "uv", "poetry.lock": "poetry" };
function pythonOf(directory) {
  const has = (path4) => existsSync9(join16(directory, path4));
  const own = [".venv", "venv"].map((name) => `${name}/${INTERPRETER}`).find(has);
  if (own) return [own];
  const active = process.env.VIRTUAL_ENV && join16(process.env.VIRTUAL_ENV, INTERPRETER);
  if (active && existsSync9(active)) return [findProgram("python") === active ? "python" : active];
  const manager = Object.entries(MANAGERS).find(([lock, name]) => has(lock) && findProgram(name));
  if (manager) return [manager[1], "run", "python"];
  return [findProgram("python") ? "python" : "python3"];
}
function lacksModule(directory, module) {
  const [python2, ...managed] = pythonOf(directory);
  if (managed.length > 0) return false;
  const script = `import importlib.util as u, sys; sys.exit(0 if u.find_spec("${module}") else 3)`;
  const options = { cwd: directory, stdio: "ignore", timeout: 1e4 };
  return spawnSync(python2, ["-c", script], options).status === 3;
}
function testFolder(directory) {
  const holdsTests = (folder) => listFolder(folder).some((name) => TEST_FILE.test(name));
  const nested = ["tests", "test"].find((name) => {
    const folder = join16(directory, name);
    return holdsTests(folder) || listFolder(folder).some((sub) => holdsTests(join16(folder, sub)));
  });
  return nested ?? (holdsTests(directory) ? "." : void 0);
}
function pythonCommand(directory, args) {
  const python2 = pythonOf(directory).map((word) => quoteWord(word));
  const call = process.platform === "win32" && python2[0]?.startsWith("'") ? ["&"] : [];
  return [...call, ...python2, args].join(" ");
}

// src/runners/pytest/config.ts
import { join as join17 } from "node:path";

// src/runners/command/split.ts
var SUBSTITUTION = /\$\([^()#\n]*\)|\$\{[^{}'"]*\}|`[^`]*`/.source;
var DOUBLE_QUOTED = `"(?:\\\\[^]|${SUBSTITUTION}|\\$(?![({])|[^"\\\\$\`])*"`;
var WORD = `(?:'[^']*'|${DOUBLE_QUOTED}|\\\\[^]|${SUBSTITUTION}|\\$(?![({'])|[^\\s'"\\\\$\`;&|<>()])+`;
var TOKEN = new RegExp(
  [
    /(?<blank>[ \t\r]+|\\\n|#[^\n]*|2>&1(?![^\s;&|]))/.source,
    /(?<end>&&|;(?!;)|\n)/.source,
    /(?<pipe>\|(?![|&])|&>>?|>&|>>?|<(?![<&]))/.source,
    WORD
  ].join("|"),
  "gy"
);
var NOT_ALONE = new Set(
  `if for while until case select function coproc { [[ ! eval exec exit return trap wait read alias
   pushd popd declare typeset readonly local let mapfile shift nvm conda micromamba`.split(/\s+/)
);
var STATEFUL = new Set("cd source . export unset set shopt umask ulimit".split(" "));
var PORTABLE = /^(?:[\w ./:=*-]|&&|"[\w ./:=*-]+")*$/;
function unquote(text2) {
  return text2.replace(
    /'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])/g,
    (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? (escaped === "\n" ? "" : escaped ?? "")
  );
}
function setsState({ words: words2 }) {
  return STATEFUL.has(words2[0]?.value ?? "") || words2.every(({ text: text2 }) => ASSIGNMENT.test(text2));
}
function standsAlone(command) {
  const { text: text2, words: words2, piped } = command;
  if (NOT_ALONE.has(words2[0]?.value ?? "") || /\$\{?([?!$]|_\b|PIPESTATUS)/.test(text2))
    return false;
  return !setsState(command) || !(piped || /\$\(|`|\$\{?RANDOM|^set .*\+/.test(text2));
}
function splitChain(script, platform = process.platform) {
  if (platform === "win32" && !PORTABLE.test(script.trim())) return void 0;
  const commands2 = [];
  let current;
  let start2 = 0;
  let read3 = 0;
  let continues = false;
  for (const { 0: text2, index, groups = {} } of script.matchAll(TOKEN)) {
    read3 = index + text2.length;
    if (groups.blank || continues && text2 === "\n") continue;
    continues = text2 === "|" || text2 === "&&";
    if (groups.end) {
      current = void 0;
      continue;
    }
    if (!current) {
      commands2.push(current = { text: text2, words: [], piped: false });
      start2 = index;
    }
    current.text = script.slice(start2, read3);
    if (groups.pipe) current.piped = true;
    else current.words.push({ text: text2, value: unquote(text2) });
  }
  return read3 === script.length && !continues && commands2.every(standsAlone) ? commands2 : void 0;
}

// src/runners/pytest/config.ts
var SECTIONS = {
  "pytest.toml": /^\[pytest\]/m,
  "pytest.ini": /^\[pytest\]/m,
  ".pytest.ini": /^\[pytest\]/m,
  "pyproject.toml": /^\[tool\.pytest(\.ini_options)?\]/m,
  "tox.ini": /^\[pytest\]/m,
  "setup.cfg": /^\[tool:pytest\]/m
};
var STRING2 = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\])*"|'[^']*'/.source;
function splitOptions(text2) {
  return splitChain(text2.replace(/\\?\n/g, " "), "linux")?.[0]?.words ?? [];
}
function tomlOptions(value) {
  const content = (string) => {
    const inner = string.replace(/^("""|'''|"|')([^]*)\1$/, "$2");
    return string.startsWith('"') ? inner.replace(/\\(["\\])/g, "$1") : inner;
  };
  const tokens = value.match(new RegExp(`#.*|${STRING2}|\\]`, "g")) ?? [];
  if (!value.startsWith("[")) return splitOptions(content(tokens[0] ?? ""));
  const items = tokens.slice(0, tokens.indexOf("]")).filter((token) => !token.startsWith("#"));
  return toWords(...items.map(content));
}
function configuredOptions(directory) {
  for (const folder of ancestors(directory)) {
    for (const [name, heading] of Object.entries(SECTIONS)) {
      const text2 = (readText(join17(folder, name)) ?? "").replace(/^\uFEFF|\r/g, "");
      const start2 = text2.search(heading);
      if (start2 < 0) continue;
      const section = text2.slice(start2).split(/\n(?=\[)/)[0] ?? "";
      const value = /^addopts *[=:] *([^]*)/m.exec(section)?.[1] ?? "";
      if (name.endsWith(".toml")) return tomlOptions(value);
      return splitOptions(value.replace(/\n[ \t]*[#;].*/g, "").split(/\n(?=\S)/)[0] ?? "");
    }
  }
  return [];
}

// src/runners/pytest/index.ts
var CONFIGS = ["pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"];
var UPDATING = {
  "snapshot updating": /^--(snapshot-update|force-regen|regen-all|inline-snapshot)$/
};
var UNWANTED7 = {
  ...UPDATING,
  "lint plugins": /^--(mypy|flake8|ruff|ruff-format|black|isort|pylint|flakes|py(code|doc)style|mypy-(ignore-missing-imports|no-status-check))$/,
  "watch mode": /^(-f|--looponfail)$/
};
var SUMMARY7 = /^(=+ )?(\d+ [a-z]|no tests ran).{0,200} in [\d.]+ ?s.*/gm;
var LINT_ITEM = /::(mypy(-status)?|ruff(::format)?|flake-?8|black|isort|pylint)$/i;
var inherited = () => splitOptions(process.env.PYTEST_ADDOPTS ?? "");
var joined = (words2) => words2.map(({ value }) => quoteWord(value, "linux")).join(" ");
function overrides(directory, unwanted) {
  const configured = strip(configuredOptions(directory), unwanted);
  const { args, turnedOff } = strip(inherited(), unwanted);
  if (configured.turnedOff.length > 0)
    args.push(...toWords("-o", `addopts=${joined(configured.args)}`));
  return { args, turnedOff: [...turnedOff, ...configured.turnedOff] };
}
var pytest = {
  languages: ["python"],
  recognise: ([name]) => Number(/^py\.?test(-3)?$/.test(programName(name))),
  tune({ args: given, directory }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED7);
    const options = overrides(directory, UNWANTED7);
    const covers = hasWord(
      [...given, ...inherited(), ...configuredOptions(directory)],
      /^--cov(=|$)/
    );
    const added = mayAdd ? toWords("-x", ...covers ? ["--no-cov"] : []) : [];
    return {
      args: [...added, ...args],
      env: options.turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(options.args) } : {},
      turnedOff: [...turnedOff, ...options.turnedOff, ...covers && mayAdd ? ["coverage"] : []]
    };
  },
  env(directory) {
    const { args, turnedOff } = overrides(directory, UPDATING);
    return turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(args) } : {};
  },
  read(output) {
    const failures = (output.match(/^(FAILED|ERROR) [^\s:]{1,300}::.*/gm) ?? []).map(
      (line) => line.slice(line.indexOf(" ") + 1).split(" - ")[0] ?? ""
    );
    const lint = failures.find((name) => LINT_ITEM.test(name));
    const crashed = /^ImportError while loading conftest /m.test(output);
    return {
      tests: crashed ? "failed" : summarise(output, SUMMARY7, byCounts),
      failedTest: failures.find((name) => !LINT_ITEM.test(name)),
      rejection: lint && `${lint} failed`
    };
  },
  detect(directory) {
    const folder = testFolder(directory);
    const config = CONFIGS.find((name) => readText(join18(directory, name))?.includes("pytest")) ?? (existsSync10(join18(directory, "conftest.py")) ? "conftest.py" : void 0);
    if (!config) {
      if (!folder) return void 0;
      const tests = readMatching(join18(directory, folder), TEST_FILE);
      const needsPytest = /^(import pytest|from pytest|def test)/m.test(tests);
      if (!needsPytest && tests.includes("unittest") && lacksModule(directory, "pytest"))
        return void 0;
    }
    const command = pythonCommand(directory, "-m pytest");
    return { command, evidence: config ?? "test files" };
  }
};

// src/runners/unittest/index.ts
import { existsSync as existsSync11 } from "node:fs";
import { join as join19 } from "node:path";
var unittest = {
  languages: ["python"],
  recognise: ([name]) => Number(name === "unittest"),
  // Last, because `discover` must come first.
  tune: ({ args }, mayAdd) => ({ args: mayAdd ? [...args, ...toWords("-f")] : args }),
  read: (output) => ({
    tests: summarise(
      output,
      /^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm,
      (text2) => {
        if (text2.includes("FAILED")) return "failed";
        const skipped = /skipped=(\d+)/.exec(text2)?.[1] ?? "0";
        return text2.startsWith(`Ran ${skipped} `) || text2.includes("NO TESTS") ? "none" : "passed";
      }
    ),
    failedTest: /^={70}\n(?:FAIL|ERROR): (\S+ \((?!unittest\.loader)[\w.]+\))/m.exec(output)?.[1]
  }),
  detect(directory) {
    const folder = testFolder(directory);
    if (!folder) return void 0;
    const found = folder === "." || existsSync11(join19(directory, folder, "__init__.py"));
    const args = found ? "-m unittest" : `-m unittest discover -s ${folder}`;
    return { command: pythonCommand(directory, args), evidence: "test files" };
  }
};

// src/runners/vitest/index.ts
var UNWANTED8 = {
  "snapshot updating": /^(-u|--update)$/,
  "watch mode": /^(-w|--watch|--ui)$/,
  coverage: /^--coverage(\.enabled)?$/,
  "type checks": /^--typecheck(\.enabled)?$/
};
var isVitest = (name) => programName(name) === "vitest";
var vitest = {
  languages: ["javascript"],
  recognise: ([name]) => Number(isVitest(name)),
  roleOf([name, ...args]) {
    const [verb] = args.filter((arg) => arg !== "--run");
    const onlyTypes = verb === "typecheck" || args.includes("--typecheck.only");
    return isVitest(name) && onlyTypes ? "check" : void 0;
  },
  tune({ args: given, directory }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED8);
    if (/^(watch|dev)$/.test(args[0]?.value ?? "")) args.splice(0, 1, ...toWords("run"));
    const config = readMatching(directory, /^vite(st)?\.config\./);
    const added = [];
    if (/\bupdate\s*:(?!\s*false)/.test(config)) {
      added.push("--no-update");
      turnedOff.push("snapshot updating");
    }
    if (mayAdd) {
      const [major = 1, minor = 0] = (installedPackage(directory, "vitest")?.version ?? "1").split(".").map(Number);
      if (!hasWord(args, /^(--)?run$/)) added.push("--run");
      if ((major > 0 || minor > 30) && !hasWord(args, /^--bail/)) added.push("--bail=1");
      if (!hasWord(args, /^--no-coverage$/)) added.push("--coverage.enabled=false");
      if (major > 0 && config.includes("typecheck")) added.push("--typecheck.enabled=false");
      if (/\bthresholds\b/.test(config)) turnedOff.push("coverage");
    }
    return { args: [...args, ...toWords(...added)], turnedOff };
  },
  read(output) {
    const tests = summarise(
      output,
      /^ {1,8}(Test Files|Tests|Errors) {2}(\d|no tests).*/gm,
      (line) => (
        // A file in which every test is skipped is no sign that one passed.
        line.includes("Files") && byCounts(line) === "passed" ? void 0 : byCounts(line)
      )
    );
    const typeError = /^TypeCheckError: .*/m.exec(output)?.[0];
    const failedTest = /^ FAIL {2}(.{1,300} > .*)/m.exec(output)?.[1];
    return {
      tests: overall([tests, /^No test files found/m.test(output) ? "none" : void 0]),
      failedTest: typeError && !/^AssertionError/m.test(output) ? void 0 : failedTest,
      rejection: typeError ?? /^Error: Failed to parse source .*/m.exec(output)?.[0]
    };
  }
};

// src/runners/minitest/index.ts
import { existsSync as existsSync14 } from "node:fs";
import { join as join22 } from "node:path";

// src/runners/rspec/index.ts
import { existsSync as existsSync13 } from "node:fs";
import { join as join21 } from "node:path";

// src/runners/ruby.ts
import { existsSync as existsSync12 } from "node:fs";
import { join as join20 } from "node:path";
var CHECKER = /^(rubocop|standardrb|reek|brakeman|steep|srb|bundler?-audit|erb_?lint)$/;
var SYNTAX_ERROR = /^.{0,300}\.rb:\d+: (syntax errors?\b.*|.{1,300}\(SyntaxError\))|(?<=^SyntaxError:\n).+/m;
var OFFENCE = /^\S{1,300}:\d+:\d+: [CWEFR]: .*|^RuboCop failed!/m;
var withoutCaches = () => ({
  DISABLE_SPRING: "1",
  DISABLE_BOOTSNAP_COMPILE_CACHE: "1"
});
var bundled2 = (directory, command) => existsSync12(join20(directory, "Gemfile")) ? `bundle exec ${command}` : command;
var rubyRole = ([name]) => CHECKER.test(programName(name)) ? "check" : void 0;
var rubyRejection = (output) => (SYNTAX_ERROR.exec(output) ?? OFFENCE.exec(output))?.[0];

// src/runners/rspec/index.ts
var UNWANTED9 = {
  "the choice of tests by earlier results": /^(--only-failures|--next-failure|-n)$/,
  "the test server": /^(--drb|-X)$/
};
var SUMMARY8 = /^\d+ examples?, \d+ failures?.*/gm;
function judge6(line) {
  if (/\b[1-9]\d* (failure|error)/.test(line)) return "failed";
  const [examples, pending] = [parseInt(line), Number(/(\d+) pending/.exec(line)?.[1] ?? 0)];
  return examples > pending ? "passed" : "none";
}
var rspec = {
  languages: ["ruby"],
  recognise: ([name]) => Number(programName(name) === "rspec"),
  roleOf: rubyRole,
  env: withoutCaches,
  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED9);
    const stops = mayAdd && !hasWord(args, /^--fail-fast/);
    return { args: stops ? [...toWords("--fail-fast=1"), ...args] : args, turnedOff };
  },
  read: (output) => ({
    tests: summarise(output, SUMMARY8, judge6),
    failedTest: /^rspec \S.{0,300}? # (.+)/m.exec(output)?.[1],
    rejection: rubyRejection(output)
  }),
  detect(directory) {
    const evidence = [".rspec", "spec/spec_helper.rb"].find(
      (name) => existsSync13(join21(directory, name))
    );
    const specs = readMatching(join21(directory, "spec"), /_(spec|helper)\.rb$/);
    if (evidence !== ".rspec" && (!specs || /\bminitest\b/i.test(specs))) return void 0;
    return { command: bundled2(directory, "rspec"), evidence: evidence ?? "spec" };
  }
};

// src/runners/minitest/index.ts
var TEST_TASK = /^(test|spec)(:|$)/;
var LINT_TASK = /^(rubocop|standard|lint|reek|steep|brakeman|yard)(:|$)/;
var SUMMARY9 = /^\d+ (runs|tests), \d+ assertions, \d+ failures, \d+ errors.*/gm;
var FAILURE2 = /^ *(?:\d+\) )?(?:Failure|Error):\n(.{1,300}?)(?: \[.*\])?:$/m;
var TEST_UNIT_FAILURE = /^(?:Failure|Error): (test.{0,300}?\([\w:]+\))/m;
var rakefileIn = (directory) => readMatching(directory, /^[Rr]akefile(\.rb)?$/);
var tasksIn = (words2) => words2.filter((word) => !/^-|=/.test(word));
function defaultTasks(directory) {
  const lines = rakefileIn(directory).match(/^[ \t]*task[ (]+:?default\b.*/gm) ?? [];
  const [line = "", ...others] = lines;
  const list4 = /^task[ (]+(?::default *=>|default:) *(%[iw]\[[\w: ]+\]|\[[\w:'", ]+\])\)?\s*$/;
  const names2 = others.length === 0 ? list4.exec(line)?.[1] : void 0;
  return names2?.replace(/^%./, "").match(/\w[\w:]*/g) ?? [];
}
function judge7(line) {
  if (/\b[1-9]\d* (failures|errors)/.test(line)) return "failed";
  return parseInt(line) > Number(/(\d+) skips/.exec(line)?.[1] ?? 0) ? "passed" : "none";
}
var minitest = {
  languages: ["ruby"],
  recognise([first, ...args]) {
    const name = programName(first);
    if (name === "rails") return /^(t|test(:\w+)?)$/.test(args[0] ?? "") ? 2 : 0;
    if (name === "ruby") return Number(args.some((arg) => /(_test|\btest_\w+)\.rb$/.test(arg)));
    const isKnown = (task) => TEST_TASK.test(task) || LINT_TASK.test(task);
    return Number(name === "rake" && tasksIn(args).every(isKnown));
  },
  roleOf([name, ...args]) {
    const tasks = programName(name) === "rake" ? tasksIn(args) : [];
    return tasks.length > 0 && tasks.every((task) => LINT_TASK.test(task)) ? "check" : void 0;
  },
  tune({ program: program3, args, directory }, mayAdd) {
    const env = { SEED: process.env.SEED ?? "1" };
    const name = programName(program3[0]?.value);
    if (name === "rails" && mayAdd) return { args: [...toWords("--fail-fast"), ...args], env };
    if (name !== "rake") return { args, env };
    const tasks = args.length > 0 ? args : toWords(...defaultTasks(directory));
    const kept = tasks.filter(({ value }) => !LINT_TASK.test(value));
    if (kept.length === tasks.length || tasksIn(valuesOf(kept)).length === 0) return { args, env };
    return { args: kept, env, turnedOff: ["rake's lint tasks"] };
  },
  read(output) {
    const specs = rspec.read(output);
    const tests = overall([summarise(output, SUMMARY9, judge7), specs.tests]);
    const failure = FAILURE2.exec(output) ?? TEST_UNIT_FAILURE.exec(output);
    const laterTask = tests === "passed" && /^rake aborted!/m.test(output) && !/^SimpleCov failed/m.test(output);
    return {
      tests,
      failedTest: tests === "failed" ? specs.failedTest ?? failure?.[1] : void 0,
      rejection: laterTask ? "the tests passed, and then rake failed" : rubyRejection(output)
    };
  },
  detect(directory) {
    const has = (name) => existsSync14(join22(directory, name));
    if (has("bin/rails") && has("test"))
      return { command: "bin/rails test", evidence: "bin/rails" };
    const rakefile = rakefileIn(directory);
    if (!/TestTask|\bHoe\b|task[ (]+:?test\b/.test(rakefile)) return void 0;
    const task = /TestTask\.(?:new|create)[ (]+[:'"](\w+)/.exec(rakefile)?.[1];
    const isPlain = !task || /task[ (]+:?test\b|TestTask\.\w+[ (]+([:'"]test\b|do|\{)/.test(rakefile);
    return { command: bundled2(directory, `rake ${isPlain ? "test" : task}`), evidence: "Rakefile" };
  }
};

// src/runners/phpunit/index.ts
import { existsSync as existsSync15 } from "node:fs";
import { join as join23 } from "node:path";
var CONFIGS2 = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"];
var PROGRAMS = ["vendor/bin/pest", "vendor/bin/phpunit", "bin/phpunit"];
var CHECKER2 = /^(phpstan|psalm|phpcs|php-cs-fixer|pint|rector|ecs|phpmd|phan|parallel-lint)$/;
var UNWANTED10 = {
  coverage: /^--(coverage(-\w+)?|min|exactly)$/,
  "snapshot updating": /^--update-snapshots$/,
  "the choice of tests by earlier results": /^--(retry|dirty|cache-result)$/
};
var VALUED3 = /^--(coverage-(clover|cobertura|crap4j|html|php|xml|filter)|min|exactly)$/;
var FLAGS = ["--stop-on-failure", "--stop-on-error", "--do-not-cache-result", "--no-coverage"];
var SUMMARY10 = /^(OK \(\d+ tests?, .*|Tests: \d+, Assertions: .*|No tests executed!)/gm;
var FAILURE3 = /^There (?:was 1|were \d+) (?:failure|error)s?:\n+1\) (.+)/m;
var NOT_COMPILED = /^(PHP )?(Parse error|(Fatal error: +Uncaught )?ParseError): .*/m;
function interpreterLength(words2) {
  if (!/^php[\d.]*$/.test(programName(words2[0]))) return 0;
  let at = 1;
  while (words2[at]?.startsWith("-")) at += /^-[dc]$/.test(words2[at] ?? "") ? 2 : 1;
  return at;
}
var toolName = (word) => programName(word).replace(/\.phar$/, "");
function judge8(line) {
  if (/(Errors|Failures): [1-9]/.test(line)) return "failed";
  const [tests, skipped] = [/\d+/.exec(line)?.[0], /Skipped: (\d+)/.exec(line)?.[1]];
  return Number(tests ?? 0) > Number(skipped ?? 0) ? "passed" : "none";
}
var phpunit = {
  languages: ["php"],
  recognise(words2) {
    const at = interpreterLength(words2);
    const name = toolName(words2[at]);
    if (name === "artisan") return words2[at + 1] === "test" ? at + 2 : 0;
    return /^((simple-)?phpunit|pest)$/.test(name) ? at + 1 : 0;
  },
  roleOf: (words2) => CHECKER2.test(toolName(words2[interpreterLength(words2)])) ? "check" : void 0,
  tune({ args: given }, mayAdd) {
    const words2 = given.filter(
      ({ value }, at) => value !== "-d" || given[at + 1]?.value !== "--update-snapshots"
    );
    const { args, turnedOff } = strip(words2, UNWANTED10, VALUED3);
    const added = mayAdd ? toWords(...FLAGS, "-d", "opcache.enable=0") : [];
    return { args: [...added, ...args], turnedOff };
  },
  read(output) {
    const pest = summarise(output, /^ {2}Tests: {2,}\d+ [a-z]+.*/gm, byCounts);
    const pestFailure = pest && /^ {2,3}(?:FAILED {2}|• )(.{1,300}? > .+?)(?: {2,}.*)?$/m.exec(output);
    return {
      tests: overall([summarise(output, SUMMARY10, judge8), pest]),
      failedTest: (FAILURE3.exec(output) ?? pestFailure)?.[1],
      rejection: NOT_COMPILED.exec(output)?.[0]
    };
  },
  detect(directory) {
    const has = (name) => existsSync15(join23(directory, name));
    const [config, program3] = [CONFIGS2.find(has), PROGRAMS.find(has)];
    if (config) return { command: program3 ?? "phpunit", evidence: config };
    return program3 && has("tests") ? { command: `${program3} tests`, evidence: program3 } : void 0;
  }
};

// src/runners/list.ts
var RUNNERS = [
  pytest,
  unittest,
  vitest,
  jest,
  mocha,
  nodeTest,
  goTest,
  cargo,
  maven,
  gradle,
  rspec,
  minitest,
  phpunit,
  ctest,
  make,
  dotnet
];

// src/runners/detect.ts
var LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "package-lock.json": "npm" };
function managerIn(folder) {
  const declared2 = /^(npm|pnpm|yarn)@/.exec(readManifest(folder)?.packageManager ?? "")?.[1];
  return declared2 ?? Object.entries(LOCK_FILES).find(([lock]) => existsSync16(join24(folder, lock)))?.[1];
}
var packageScript = {
  languages: ["javascript"],
  detect(directory) {
    const script = readManifest(directory)?.scripts?.test;
    if (!script || /no test specified|^echo [^&;|]*$/.test(script)) return void 0;
    const manager = ancestors(directory).map(managerIn).find(Boolean) ?? "npm";
    return { command: `${manager} test`, evidence: "package.json" };
  }
};
var DETECTORS = [packageScript, ...RUNNERS];
var known = /* @__PURE__ */ new Map();
function detectIn(directory, language) {
  const key = `${language}:${directory}`;
  if (!known.has(key)) {
    const fitting = DETECTORS.filter(({ languages }) => !language || languages.includes(language));
    const first = (found, { detect: detect2 }) => found ?? detect2?.(directory);
    known.set(key, fitting.reduce(first, void 0));
  }
  return known.get(key);
}
function detectCommand(cwd, file, language) {
  const own = detectIn(cwd, language);
  if (own) return own;
  const above3 = ancestors(cwd);
  for (const folder of ancestors(dirname6(resolve4(cwd, file)))) {
    if (above3.includes(folder)) break;
    const found = detectIn(folder, language);
    if (!found) continue;
    const path4 = relative4(cwd, folder).replaceAll(sep4, "/");
    return {
      command: `cd ${quoteWord(path4.replace(/^-/, "./-"))} && ${found.command}`,
      evidence: `${found.evidence} in ${path4}`
    };
  }
  return detectIn(cwd);
}

// src/runners/other-copy.ts
import { execFile as execFile2 } from "node:child_process";
import { existsSync as existsSync17, realpathSync as realpathSync3 } from "node:fs";
import { basename as basename3, dirname as dirname7, join as join25, relative as relative5, sep as sep5 } from "node:path";
import { promisify as promisify2 } from "node:util";
var BUILD_FOLDERS = ["dist", "lib", "build", "out", "build/lib", "dist/cjs", "dist/esm"];
var interpreterFolders;
async function askInterpreter() {
  const python2 = findProgram("python") ?? findProgram("python3");
  if (!python2) return [];
  const script = 'import sys; print("\\n".join(sys.path))';
  const asked = promisify2(execFile2)(python2, ["-c", script], { timeout: 1e4 });
  const { stdout } = await asked.catch(() => ({ stdout: "" }));
  return stdout.split(/\r?\n/).filter((folder) => folder.endsWith("-packages"));
}
function sitePackages(environment) {
  const lib = join25(environment, "lib");
  const versions = listFolder(lib).map((version) => join25(lib, version, "site-packages"));
  return [...versions, join25(environment, "Lib", "site-packages")];
}
async function pythonCopies(file, folders) {
  const environments = folders.flatMap((folder) => [
    ...[".venv", "venv"].map((name) => join25(folder, name)),
    ...listFolder(join25(folder, ".tox")).map((name) => join25(folder, ".tox", name))
  ]);
  if (process.env.VIRTUAL_ENV) environments.push(process.env.VIRTUAL_ENV);
  const sites = [
    ...environments.flatMap(sitePackages),
    ...await (interpreterFolders ??= askInterpreter())
  ];
  const top = folders.find((folder) => !existsSync17(join25(folder, "__init__.py")));
  return top ? sites.map((site) => join25(site, relative5(top, file))) : [];
}
function packageCopies(folders) {
  const original = folders.find((folder) => readManifest(folder)?.name);
  if (!original) return [];
  const name = String(readManifest(original)?.name);
  return folders.map((folder) => ({ copy: join25(folder, "node_modules", name), original }));
}
function builtCopies(file, folders) {
  return folders.flatMap((folder) => {
    const parts = relative5(folder, file.replace(/\.([cm]?)[jt]sx?$/, ".$1js")).split(sep5);
    const paths = parts.length > 1 ? [parts.slice(1), parts] : [parts];
    return BUILD_FOLDERS.flatMap((build) => paths.map((path4) => join25(folder, build, ...path4)));
  });
}
var isOther = (copy, original) => existsSync17(copy) && existsSync17(original) && realpathSync3(copy) !== realpathSync3(original);
async function findOtherCopy(root, path4) {
  const file = join25(root, path4);
  const folders = ancestors(dirname7(file)).slice(0, path4.split("/").length);
  const shown = (copy) => copy.startsWith(root + sep5) ? relative5(root, copy).replaceAll(sep5, "/") : copy;
  if (basename3(file).endsWith(".py")) {
    const copy = (await pythonCopies(file, folders)).find((other) => isOther(other, file));
    if (copy)
      return `The tests probably import the installed copy at ${shown(copy)}. Install the project with pip install -e instead.`;
  } else if (/\.[cm]?[jt]sx?$/.test(file)) {
    const found = packageCopies(folders).find(({ copy, original }) => isOther(copy, original));
    if (found)
      return `The tests probably import the installed copy in ${shown(found.copy)}. Link the package, or import its source.`;
  }
  const built = builtCopies(file, folders).find((other) => isOther(other, file));
  return built && `The tests probably load the earlier build at ${shown(built)}. Add the build to cmd, before the tests.`;
}

// src/runners/command/resolve.ts
import { existsSync as existsSync20 } from "node:fs";
import { delimiter as delimiter4, join as join29, resolve as resolve7 } from "node:path";

// src/runners/environment.ts
var UPDATES_SNAPSHOTS = /^(UPDATE_(SNAP|GOLDEN|EXPECT)\w*|(\w+_)?(SNAPSHOTS?|GOLDEN)_UPDATE\w*|TAP_SNAPSHOT|INSTA_(UPDATE|FORCE_\w+)|TRYBUILD|TRYCMD)(=|$)/;
var NO_REPLAYS = {
  TURBO_FORCE: "true",
  TURBO_DAEMON: "false",
  NX_SKIP_NX_CACHE: "true",
  NX_DAEMON: "false"
};
function commonEnvironment(directory) {
  const updating = Object.keys(process.env).filter((name) => UPDATES_SNAPSHOTS.test(name));
  return Object.assign(
    Object.fromEntries(updating.map((name) => [name, void 0])),
    NO_REPLAYS,
    ...RUNNERS.map((runner) => runner.env?.(directory))
  );
}

// src/runners/command/scripts.ts
import { existsSync as existsSync18, realpathSync as realpathSync4 } from "node:fs";
import { join as join27 } from "node:path";

// src/runners/command/composer.ts
import { delimiter as delimiter3, join as join26, resolve as resolve5 } from "node:path";
var BUILT_IN = /^(install|update|exec|audit|validate|dump-?autoload|check-platform-reqs)$/;
var NO_TIMEOUT = "Composer\\Config::disableProcessTimeout";
var NEEDS_COMPOSER = /^@|^[\w\\]+::\w+$|@(no_)?additional_args/;
function manifestIn(directory) {
  try {
    return {
      ...JSON.parse(readText(join26(directory, "composer.json"))?.trim() ?? "")
    };
  } catch {
    return {};
  }
}
function composerScripts(words2, directory) {
  if (!/^composer(\.phar)?$/.test(programName(words2[0]?.value))) return void 0;
  const [name, ...rest] = words2.slice(/^run(-script)?$/.test(words2[1]?.value ?? "") ? 2 : 1);
  if (!name || BUILT_IN.test(name.value) || rest[0] && rest[0].value !== "--") return void 0;
  const { scripts, config } = manifestIn(directory);
  const bin = resolve5(
    directory,
    config?.["bin-dir"] ?? `${config?.["vendor-dir"] ?? "vendor"}/bin`
  );
  const env = { PATH: `${bin}${delimiter3}${process.env.PATH ?? ""}` };
  function expand(script, args, open2) {
    if (open2.includes(script)) return [void 0];
    const lines = [scripts?.[script]].flat().filter((line) => line !== NO_TIMEOUT);
    return lines.flatMap((line) => {
      if (typeof line !== "string") return [void 0];
      const [, other = "", more = ""] = /^@(\S+)(.*)/.exec(line) ?? [];
      if (scripts?.[other]) return expand(other, `${more} ${args}`, [...open2, script]);
      const text2 = line.replace(/^@php (?=-|\S*[/.]|artisan\b)/, "php ");
      if (NEEDS_COMPOSER.test(text2)) return [void 0];
      return [{ name: script, text: `${text2} ${args.trim()}`.trim(), directory, env }];
    });
  }
  const found = expand(name.value, textOf(rest.slice(1)), []);
  return found.every((script) => script !== void 0) ? found : void 0;
}

// src/runners/command/scripts.ts
var QUIET = /^(-s|--silent|-q|--quiet|--if-present)$/;
var RUN_ALL_FLAG = /^(-[spln]+|--(serial|sequential|parallel|silent|print-(label|name)))$/;
var BUILT_IN2 = /^(install|add|exec|dlx|audit|check|pack|publish|version|workspaces?|rebuild)$/;
function managerCall(manager, words2) {
  const skipQuiet = (list4) => QUIET.test(list4[0]?.value ?? "") ? skipQuiet(list4.slice(1)) : list4;
  let rest = skipQuiet(words2);
  const verb = rest[0]?.value ?? "";
  const runs = manager === "node" ? verb === "--run" : /^run(-script)?$/.test(verb);
  if (runs) rest = skipQuiet(rest.slice(1));
  else if (manager === "node" || BUILT_IN2.test(verb)) return void 0;
  else if (manager === "npm" && !/^(test|t)$/.test(verb)) return void 0;
  const names2 = [!runs && verb === "t" ? "test" : rest[0]?.value ?? ""];
  const args = rest.slice(1);
  const dashes = valuesOf(args).indexOf("--");
  if (manager !== "npm") return { manager, names: names2, args: args.slice(dashes === 0 ? 1 : 0) };
  const own = args.slice(0, dashes < 0 ? void 0 : dashes).filter((w) => !QUIET.test(w.value));
  if (own.some(({ value }) => value.startsWith("-"))) return void 0;
  return { manager, names: names2, args: [...own, ...dashes < 0 ? [] : args.slice(dashes + 1)] };
}
function runAllCall(words2, scripts) {
  const patterns = valuesOf(words2).filter((value) => !RUN_ALL_FLAG.test(value));
  if (!patterns.every((pattern) => /^[\w*][\w:*.-]*$/.test(pattern))) return void 0;
  const names2 = patterns.flatMap((pattern) => {
    const source = pattern.replaceAll(".", "\\.").replace(/\*+/g, (stars) => stars === "*" ? "[^:]*" : ".*");
    const matches = scripts.filter((name) => new RegExp(`^${source}$`).test(name));
    return pattern.includes("*") ? matches : [pattern];
  });
  return { manager: "npm", names: names2, args: [] };
}
function callIn(words2, { scripts = {} }) {
  const program3 = programName(words2[0]?.value);
  if (/^(npm|pnpm|yarn|node)$/.test(program3)) return managerCall(program3, words2.slice(1));
  if (!/^(npm-run-all2?|run-[sp])$/.test(program3)) return void 0;
  return runAllCall(words2.slice(1), Object.keys(scripts));
}
function packageVariables(prefix, value) {
  if (value === void 0 || value === null) return [];
  if (typeof value !== "object") return [[prefix, String(value)]];
  return Object.entries(value).flatMap(
    ([key, inner]) => packageVariables(`${prefix}_${key}`, inner)
  );
}
function binFolders(directory) {
  return ancestors(directory).map((folder) => join27(folder, "node_modules", ".bin")).filter((folder) => existsSync18(folder));
}
function scriptsOf(words2, from) {
  const directory = findAbove(from, "package.json");
  const manifest = directory && readManifest(directory);
  const call = manifest && callIn(words2, manifest);
  if (!call) return composerScripts(words2, from);
  const { scripts = {}, name, version, config, engines } = manifest;
  const exists2 = (script) => typeof scripts[script] === "string";
  if (!call.names.every(exists2) || findAbove(directory, ".pnp.cjs", ".pnp.js")) return void 0;
  const manager = findProgram(call.manager);
  const modernYarn = call.manager === "yarn" && findAbove(directory, ".yarnrc.yml");
  const hooks = !modernYarn && call.manager !== "node";
  const node = findProgram("node");
  const env = {
    ...Object.fromEntries(packageVariables("npm_package", { name, version, config, engines })),
    npm_package_json: join27(directory, "package.json"),
    npm_config_local_prefix: directory,
    npm_execpath: manager && call.manager !== "node" ? realpathSync4(manager) : void 0,
    npm_node_execpath: node,
    NODE: node,
    INIT_CWD: from
  };
  return call.names.flatMap(
    (main) => (hooks ? [`pre${main}`, main, `post${main}`] : [main]).filter(exists2).map((script) => ({
      name: script,
      text: `${scripts[script]} ${script === main ? textOf(call.args) : ""}`.trim(),
      directory,
      env: { ...env, npm_lifecycle_event: script, npm_lifecycle_script: scripts[script] }
    }))
  );
}

// src/runners/command/tools.ts
import { existsSync as existsSync19 } from "node:fs";
import { dirname as dirname8, join as join28, resolve as resolve6 } from "node:path";
var list2 = (names2) => new Set(names2.split(/,\s*/));
var TOOLS = {
  check: list2(`eslint, prettier, standard, semistandard, ts-standard, xo, jshint, tslint, oxlint,
    oxfmt, biome, dprint, stylelint, markdownlint, markdownlint-cli2, cspell, codespell, knip,
    publint, attw, tsd, tstyche, dtslint, flow, svelte-check, size-limit, lockfile-lint, depcheck,
    editorconfig-checker, npm audit, mypy, pyright, basedpyright, pyre, ty, ruff, flake8, pyflakes,
    pylint, pycodestyle, pydocstyle, black, isort, yapf, bandit, pre-commit, shellcheck, codecov,
    coveralls, diff-cover, coverage report, coverage xml, coverage html, coverage json,
    coverage lcov, coverage combine, nyc report, nyc check-coverage, nyc merge, c8 report,
    c8 check-coverage`),
  build: list2(`babel, swc, esbuild, rollup, webpack, tsup, tsdown, unbuild, microbundle, ncc,
    browserify, uglifyjs, terser, vite build, next build, rimraf, del-cli, mkdirp, rm, mkdir, cp,
    mv, touch, echo, npm ci, npm install, pip install, uv sync, poetry install,
    coverage erase`)
};
var isCompiler = (words2) => /^(vue-tsc|tsc|tsgo)$/.test(programName(words2[0]));
function emitsNothing(config, depth = 0) {
  const text2 = (readText(config) ?? "").replace(/^[ \t]*(\/\/|\/\*).*/gm, "");
  const own = /"noEmit"\s*:\s*(true|false)/.exec(text2)?.[1];
  if (own) return own === "true";
  const parent = /"extends"\s*:\s*"(\.[^"]*?)(\.json)?"/.exec(text2)?.[1];
  if (!parent || depth > 8) return false;
  return emitsNothing(resolve6(dirname8(config), `${parent}.json`), depth + 1);
}
function compilerRole(words2, directory) {
  const flag2 = words2.indexOf("--noEmit");
  if (flag2 > 0) return words2[flag2 + 1] === "false" ? "build" : "check";
  if (words2.some((word) => /^(-b|--build)$|\.[cm]?tsx?$/.test(word))) return "build";
  const at = words2.findIndex((word) => /^(-p|--project)$/.test(word));
  const project = resolve6(directory, at < 0 ? "." : words2[at + 1] ?? ".");
  const inside = join28(project, "tsconfig.json");
  return emitsNothing(existsSync19(inside) ? inside : project) ? "check" : "build";
}
function roleOfProgram(words2, directory) {
  if (isCompiler(words2)) return compilerRole(words2, directory);
  const [first = "", second] = words2;
  if (first.includes("/") && !/node_modules\/|(^|\/)(bin|Scripts)\//.test(first)) return void 0;
  const name = programName(first);
  const listed = ["check", "build"].find(
    (role) => TOOLS[role].has(name) || TOOLS[role].has(`${name} ${second}`)
  );
  return listed ?? RUNNERS.map((runner) => runner.roleOf?.(words2)).find(Boolean);
}
function roleOfScript(name) {
  if (/test|spec|e2e/.test(name.replace(/^test:(?=lint|types?$|typecheck|format)/, "")))
    return void 0;
  if (/^(test:)?(lint|format|type-?check)(:|$)/.test(name)) return "check";
  return /^(pre|post)?(build|compile|bundle|clean)(:|$)/.test(name) ? "build" : void 0;
}
function tolerant(text2, words2) {
  if (!isCompiler(words2) || words2.some((word) => /^(-b|--build)$/.test(word))) return text2;
  const forgiving = process.platform === "win32" ? "; if ($LASTEXITCODE -eq 2) { exit 0 }" : " || [ $? -eq 2 ]";
  return `${text2} --noEmitOnError false${forgiving}`;
}

// src/runners/command/wrappers.ts
var WRAPPERS = [
  { name: /^(env|cross-env)$/, kind: "variables", valued: /^(-u|--unset)$/ },
  {
    name: /^(npx|(npm|pnpm|yarn) exec|(pnpm|yarn) run|pnpm|yarn)$/,
    kind: "package",
    valued: /^(-[pwFC]|--(package|workspace|filter|dir|cwd|prefix))$/
  },
  {
    name: /^(nyc|c8)$/,
    kind: "coverage",
    valued: /^(-[rxneoic]|--(reporter|exclude|include|extension|require|lines|branches|functions|statements|reports?-dir|temp-dir(ectory)?|src|config|nycrc-path|cwd))$/
  },
  {
    name: /^(uv|poetry|pipenv|pdm) run$/,
    kind: "other",
    valued: /^(-p|--(with(-\w+)?|python|(no-)?extra|(no-|only-)?group|package|project|env-file|index(-url)?|resolution))$/
  },
  {
    name: /^coverage run$/,
    kind: "other",
    valued: /^--(source|include|omit|rcfile|data-file|context|concurrency)$/
  },
  { name: /^(bundle exec|time)$/, kind: "other" }
];
function interpreterLength2(values) {
  const name = programName(values[0]);
  let at = 1;
  if (/^(python|pypy)[\d.]*$|^py$/.test(name)) {
    while (/^-[^mc]/.test(values[at] ?? "")) at += /^-[WX]$/.test(values[at] ?? "") ? 2 : 1;
    return values[at] === "-m" ? at + 1 : 0;
  }
  if (name !== "node" || values.includes("--test")) return 0;
  const valued = /^(-r|--(require|import|(experimental-)?loader))$/;
  while (values[at]?.startsWith("-")) at += valued.test(values[at] ?? "") ? 2 : 1;
  return values[at]?.includes("node_modules/") ? at : 0;
}
function outermost(words2) {
  const values = valuesOf(words2);
  if (ASSIGNMENT.test(values[0] ?? "")) return { kind: "variables", words: words2.slice(0, 1) };
  const interpreter = interpreterLength2(values);
  if (interpreter) return { kind: "other", words: words2.slice(0, interpreter) };
  const first = programName(values[0]);
  for (const { name, kind, valued } of WRAPPERS) {
    let at = name.test(`${first} ${values[1]}`) ? 2 : Number(name.test(first));
    if (!at) continue;
    while (values[at]?.startsWith("-")) at += valued?.test(values[at] ?? "") ? 2 : 1;
    if (kind === "coverage" && /^(report|check-coverage|merge|instrument)$/.test(values[at] ?? ""))
      return void 0;
    return { kind, words: words2.slice(0, at) };
  }
  return void 0;
}
function unwrap(words2, isInner) {
  const wrappings2 = [];
  let inner = words2;
  for (; ; ) {
    const wrapping = isInner(inner) ? void 0 : outermost(inner);
    if (!wrapping || wrapping.words.length >= inner.length) return { wrappings: wrappings2, inner };
    wrappings2.push(wrapping);
    inner = inner.slice(wrapping.words.length);
  }
}
function withoutThreshold({ words: words2 }) {
  const { args } = strip(words2, { threshold: /^--(100|check-coverage)?$/ });
  return [...args, ...toWords("--check-coverage=false")];
}

// src/runners/command/resolve.ts
var WINDOWS = process.platform === "win32";
var after2 = (scope, ...lines) => ({
  ...scope,
  prelude: [...scope.prelude, ...lines]
});
function withPackagePrograms(scope) {
  const folders = binFolders(scope.directory).join(delimiter4);
  if (!folders) return scope;
  const line = WINDOWS ? `$env:PATH = ${quoteWord(`${folders};`)} + $env:PATH` : `export PATH=${quoteWord(folders)}:"$PATH"`;
  return scope.prelude.at(-1) === line ? scope : after2(scope, line);
}
function withVariable(scope, { text: text2, value }) {
  if (!WINDOWS) return after2(scope, `export ${text2}`);
  const [name, ...rest] = value.split("=");
  return after2(scope, `$env:${name} = '${rest.join("=")}'`);
}
var unknownKind = (scope) => roleOfScript(scope.scripts.at(-1)?.name ?? "") ?? "opaque";
function resolveScript(script, outer, how) {
  const { name, text: text2, directory, env } = script;
  if (outer.scripts.some((open2) => open2.name === name && open2.directory === directory))
    return void 0;
  const moved = directory === outer.directory ? outer : after2(outer, `cd ${quoteWord(directory)}`);
  const scope = withPackagePrograms({
    prelude: moved.prelude,
    directory,
    env: { ...outer.env, ...env },
    scripts: [...outer.scripts, script]
  });
  const parts = resolveChain(text2, scope, how);
  if (parts || WINDOWS) return parts;
  return [{ kind: unknownKind(scope), label: text2, text: `sh -c ${quoteWord(text2)}`, scope }];
}
function simplify(wrappings2, inner, outer, how) {
  let scope = outer;
  const kept = [];
  for (const [index, wrapping] of wrappings2.entries()) {
    const { kind, words: words2 } = wrapping;
    const next = (wrappings2[index + 1]?.words ?? inner)[0]?.value ?? "";
    const isInstalled = () => binFolders(scope.directory).some((bin) => existsSync20(join29(bin, next)));
    if (hasWord(words2, UPDATES_SNAPSHOTS) && words2.length === 1) {
      how.turnedOff.add("snapshot updating");
    } else if (kind === "coverage") {
      how.turnedOff.add("coverage");
      if (!how.dropsCoverage) kept.push({ kind, words: withoutThreshold(wrapping) });
    } else if (kind === "package" && !hasWord(words2, /^-/) && isInstalled()) {
      scope = withPackagePrograms(scope);
    } else kept.push(wrapping);
  }
  return { scope, kept };
}
function resolveCommand({ text: text2, words: words2, piped }, outer, how) {
  const label2 = text2;
  const untouched = { kind: unknownKind(outer), label: label2, text: text2, scope: outer };
  const { directory } = outer;
  const { wrappings: wrappings2, inner } = unwrap(words2, (rest) => Boolean(scriptsOf(rest, directory)));
  const values = valuesOf(inner);
  const elsewhere = /^(-[rwFC]|--(recursive|workspaces?|filter|dir|cwd|prefix))(=|$)/;
  if (wrappings2.some((w) => w.kind === "package" && hasWord(w.words, elsewhere)))
    return [untouched];
  const role = roleOfProgram(values, directory);
  if (piped) return [untouched];
  if (role === "check") return [{ ...untouched, kind: role }];
  const { scope, kept } = simplify(wrappings2, inner, outer, how);
  const wrapper = kept.flatMap((wrapping) => wrapping.words);
  const plain = kept.length === wrappings2.length && textOf([...wrapper, ...inner]) === textOf(words2);
  const simplified = plain ? text2 : textOf([...wrapper, ...inner]);
  if (role) return [{ kind: role, label: label2, text: tolerant(simplified, values), scope }];
  const scripts = scriptsOf(inner, directory);
  if (scripts && kept.every(({ kind }) => kind === "variables") && !hasWord(wrapper, /^-/)) {
    const assigned = wrapper.filter(({ value }) => ASSIGNMENT.test(value)).reduce(withVariable, scope);
    const parts = scripts.map((script) => resolveScript(script, assigned, how));
    if (parts.every((part) => part !== void 0)) return parts.flat();
  }
  for (const runner of scripts ? [] : RUNNERS) {
    const length = runner.recognise(values);
    if (!length) continue;
    const [program3, args] = [inner.slice(0, length), inner.slice(length)];
    const invocation = { prelude: scope.prelude, directory, wrapper, program: program3, args };
    return [{ kind: "test", label: label2, scope, runner, invocation }];
  }
  return [{ kind: unknownKind(scope), label: label2, text: simplified, scope }];
}
function resolveChain(text2, start2, how) {
  const commands2 = splitChain(text2);
  if (!commands2) return void 0;
  const parts = [];
  let scope = start2;
  for (const [index, command] of commands2.entries()) {
    if (!setsState(command)) {
      parts.push(...resolveCommand(command, scope, how));
      continue;
    }
    const [name, target = "", ...more] = valuesOf(command.words);
    if (index === commands2.length - 1 && name !== "cd") return void 0;
    if (WINDOWS && name !== "cd") return void 0;
    if (name === "cd") {
      if (more.length > 0 || /^$|^[-~]|[$*?]/.test(target)) return void 0;
      scope = { ...scope, directory: resolve7(scope.directory, target) };
    }
    scope = after2(scope, command.text);
    const updating = command.words.filter(({ value }) => UPDATES_SNAPSHOTS.test(value));
    for (const { value } of updating) scope = after2(scope, `unset ${value.split("=")[0]}`);
    if (updating.length > 0) how.turnedOff.add("snapshot updating");
  }
  return parts;
}

// src/runners/reading.ts
var COMPILERS = [
  /^.{0,300}\berror ?TS\d+: .*/m,
  // tsc, ts-jest, ts-node
  /^.{0,40}SyntaxError: .{1,300}\.[cm]?[jt]sx?: .{1,300}\(\d+:\d+\).*/m,
  // Babel
  /^\S{1,300}:\d+:\d+: ERROR: .*|^✘ \[ERROR\] .*/m,
  // esbuild
  /^.{0,40}\[PARSE_ERROR\] .*/m
  // oxc
];
var CHECKERS = [
  /^\S{1,300}\.pyi?:\d+(:\d+)?: error: .*/m,
  // mypy
  /^ *\S{1,300}\.pyi?:\d+:\d+ - error: .*/m,
  // pyright
  /^ +\d+:\d+ +error {2}.*/m,
  // eslint
  /^\S{1,300}\.pyi?:\d+:\d+: [A-Z]{1,4}\d{3,4}\b.*/m,
  // flake8, pylint, ruff
  /^[A-Z]{1,4}\d{3,4} .*(?=\n +--> )/m,
  // ruff
  /^\[warn\] Code style issues .*/m,
  // prettier
  /^[Ww]ould reformat\b.*/m,
  // black, ruff format
  /^(vet: )?\S{1,300}\.go:\d+:\d+: .*/m
  // go build, go vet
];
var COVERAGE_SHORT = /^(ERROR: Coverage for |Jest: .{0,300}threshold|FAIL Required test coverage|(ERROR: )?Coverage failure: |SimpleCov failed with exit [23]\b)/m;
function combine(readings, diagnostics, output) {
  const tests = overall(readings.map((reading) => reading.tests));
  const failedTest = readings.find((reading) => reading.failedTest)?.failedTest;
  const diagnostic = () => readings.find((reading) => reading.rejection)?.rejection ?? diagnostics.map((pattern) => pattern.exec(output)?.[0]).find(Boolean);
  const rejection = failedTest ? void 0 : diagnostic()?.trim().slice(0, 300);
  return {
    ...tests && { tests },
    ...failedTest && { failedTest: failedTest.trim().slice(0, 300) },
    ...rejection && { rejection },
    ...tests === "passed" && COVERAGE_SHORT.test(output) && { coverageShort: true }
  };
}
var withPlainLineEnds = (output) => output.replace(/\r\n?/g, "\n");
function readTests(runner, raw) {
  const output = withPlainLineEnds(raw);
  return combine(
    [runner.read(output)],
    runner.languages.includes("javascript") ? COMPILERS : [],
    output
  );
}
function readAnything(raw) {
  const output = withPlainLineEnds(raw);
  const readings = RUNNERS.map((runner) => runner.read(output));
  const failed = readings.some(({ tests }) => tests === "failed");
  return combine(readings, failed ? COMPILERS : [...COMPILERS, ...CHECKERS], output);
}

// src/runners/suites.ts
var names = new Intl.ListFormat("en");
function toSteps(part, cwd, mayAdd, turnedOff) {
  const { label: label2, scope } = part;
  const env = { ...commonEnvironment(scope.directory), ...scope.env };
  if (installedPackage(scope.directory, "ts-node")) env.TS_NODE_TRANSPILE_ONLY = "true";
  const inScope = (text2) => [...scope.prelude, text2].join("\n");
  if (part.kind !== "test") {
    const kind = part.kind === "build" ? "build" : "opaque";
    return [{ kind, label: label2, command: inScope(part.text), cwd, env, read: readAnything }];
  }
  const { runner, invocation } = part;
  const tuning = runner.tune(invocation, mayAdd);
  for (const feature of tuning.turnedOff ?? []) turnedOff.add(feature);
  const step = {
    kind: runner.opaque ? "opaque" : "test",
    label: label2,
    command: inScope(textOf([...invocation.wrapper, ...invocation.program, ...tuning.args])),
    cwd,
    env: { ...env, ...tuning.env },
    read: runner.opaque ? readAnything : (output) => readTests(runner, output)
  };
  const { build } = tuning;
  if (!build) return [step];
  return [
    { kind: "build", label: build, command: inScope(build), cwd, env, read: readAnything },
    step
  ];
}
function resolved(command, cwd, mayAdd) {
  const turnedOff = /* @__PURE__ */ new Set();
  const scope = { prelude: [], directory: cwd, env: {}, scripts: [] };
  const parts = resolveChain(command, scope, { dropsCoverage: mayAdd, turnedOff }) ?? [];
  const kept = parts.filter(({ kind }) => kind !== "check");
  const checks = new Set(parts.filter(({ kind }) => kind === "check").map((p) => `\`${p.label}\``));
  if (kept.every(({ kind }) => kind === "build")) {
    if (checks.size === 0) return void 0;
    throw new UserError(
      `\`${command}\` runs no tests, only checks such as ${[...checks][0]}, and only a test may catch a mutant. Give cmd a command that runs the tests.`
    );
  }
  const steps = kept.flatMap((part) => toSteps(part, cwd, mayAdd, turnedOff));
  const notes = [];
  if (checks.size > 0)
    notes.push(`Left out ${names.format(checks)}: only a test may catch a mutant.`);
  if (turnedOff.size > 0)
    notes.push(`Turned off ${names.format(turnedOff)} while testing mutants.`);
  if (steps.some(({ kind }) => kind === "opaque")) return { steps, notes };
  const languages = kept.flatMap((part) => part.kind === "test" ? part.runner.languages : []);
  return { steps, notes, languages: [...new Set(languages)] };
}
function resolveSuites(command, cwd) {
  const env = commonEnvironment(cwd);
  const verbatim = {
    steps: [{ kind: "opaque", label: command, command, cwd, env, read: readAnything }],
    notes: []
  };
  const suites = [resolved(command, cwd, true), resolved(command, cwd, false), verbatim].filter(
    (suite) => suite !== void 0
  );
  const launches = suites.map(({ steps }) => JSON.stringify(steps.map((s) => [s.command, s.env])));
  return suites.filter((_, index) => launches.indexOf(launches[index] ?? "") === index);
}

// src/system/session.ts
import fs11 from "node:fs";
import { tmpdir as tmpdir2 } from "node:os";
import { basename as basename9, join as join38 } from "node:path";

// src/system/copy.ts
import fs4 from "node:fs";
import { tmpdir } from "node:os";
import { basename as basename5, dirname as dirname10, join as join31, parse, resolve as resolve8 } from "node:path";

// src/system/copy-files.ts
import fs3 from "node:fs";
import { basename as basename4, dirname as dirname9, join as join30, relative as relative6, sep as sep6 } from "node:path";
function isInside(folder, path4) {
  return path4 === folder || path4.startsWith(folder + sep6);
}
function repoint(text2, root, copy) {
  const spellings = (path4) => [path4, path4.replaceAll("\\", "\\\\")];
  const [plain = "", escaped = ""] = spellings(root);
  const either = [escaped, plain].map((path4) => path4.replace(/[^\w]/g, "\\$&")).join("|");
  const mention = new RegExp(`(?<![\\w.-])(?:${either})(?=$|[\\\\/:;"'\\r\\n])`, "g");
  return text2.replace(mention, (found) => spellings(copy)[found === plain ? 0 : 1] ?? copy);
}
function linkTo(target, path4) {
  if (process.platform !== "win32") fs3.symlinkSync(target, path4);
  else if (fs3.statSync(target).isDirectory()) fs3.symlinkSync(target, path4, "junction");
  else fs3.copyFileSync(target, path4);
}
var isVirtualenv = (folder) => fs3.existsSync(join30(folder, "pyvenv.cfg"));
function isBoundCache(folder) {
  if (basename4(folder) === "__pycache__") return true;
  const tagged = ["CACHEDIR.TAG", "CMakeCache.txt"].some((tag) => fs3.existsSync(join30(folder, tag)));
  return tagged && !isVirtualenv(folder);
}
var TOOL_CACHE = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
var MAY_NAME_ROOT = /\.(pth|egg-link)$|^_.*editable.*\.py$|^(direct_url\.json|pyvenv\.cfg)$/;
var SCRIPT_FOLDER = /^(bin|Scripts|\.bin)$/;
var LARGEST_SCRIPT = 2 ** 20;
function copyFiles(root, copy) {
  const repositories = [];
  function copyFile2(from, to, stats, zone) {
    const isScript = SCRIPT_FOLDER.test(basename4(dirname9(from))) && stats.size < LARGEST_SCRIPT;
    if (zone !== "project" && (isScript || MAY_NAME_ROOT.test(basename4(from)))) {
      const content = fs3.readFileSync(from);
      const repointed = content.includes(0) ? content : repoint(content.toString(), root, copy);
      return fs3.writeFileSync(to, repointed, { mode: stats.mode });
    }
    if (zone === "virtualenv" && !SCRIPT_FOLDER.test(basename4(dirname9(from)))) {
      return linkTo(from, to);
    }
    fs3.copyFileSync(from, to, fs3.constants.COPYFILE_FICLONE);
    fs3.utimesSync(to, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
  }
  function copyLink(from, to) {
    const target = repoint(fs3.readlinkSync(from), root, copy);
    const isFolder = process.platform === "win32" && fs3.existsSync(join30(from, ".") + sep6);
    fs3.symlinkSync(target, to, isFolder ? "junction" : void 0);
  }
  function copyEntry(from, to, zone) {
    const name = basename4(from);
    const stats = statOf(from);
    if (name === ".git" && zone === "project") repositories.push(relative6(root, dirname9(from)));
    else if (stats?.isFile()) copyFile2(from, to, stats, zone);
    else if (isBoundCache(from) || zone === "packages" && TOOL_CACHE.test(name)) return;
    else if (stats?.isSymbolicLink()) copyLink(from, to);
    else if (!stats?.isDirectory()) return;
    else if (zone === "packages" && !/^(@|\.bin$)/.test(name)) linkTo(from, to);
    else if (zone !== "project") copyFolder(from, to, zone);
    else if (name === "node_modules") copyFolder(from, to, "packages");
    else copyFolder(from, to, isVirtualenv(from) ? "virtualenv" : "project");
  }
  function copyFolder(from, to, zone) {
    fs3.mkdirSync(to);
    for (const name of listFolder(from)) {
      try {
        copyEntry(join30(from, name), join30(to, name), zone);
      } catch (error) {
        if (codeOf(error) !== "EACCES" && codeOf(error) !== "ENOENT") throw error;
      }
    }
  }
  copyFolder(root, copy, "project");
  return repositories;
}

// src/system/copy.ts
var COPIES_PREFIX = "bugbait-copy-";
function copiesFolder(root) {
  return join31(fs4.realpathSync.native(tmpdir()), COPIES_PREFIX + hashOf(root).slice(0, 12));
}
function linkSurroundings(root, copy) {
  for (let [real, twin] = [root, copy]; dirname10(real) !== real; ) {
    const own = basename5(real);
    [real, twin] = [dirname10(real), dirname10(twin)];
    try {
      for (const name of listFolder(real)) {
        const ours = name === own || name === ".git" || name.startsWith(COPIES_PREFIX);
        if (!ours) linkTo(join31(real, name), join31(twin, name));
      }
    } catch {
    }
  }
}
var NOT_COPIED = /^(objects|worktrees|modules|lfs|bugbait|commondir|gitdir|.*\.lock)$/;
async function copyRepository(folder, twin) {
  const found = await tryGit(folder, [
    "--git-dir=.git",
    "rev-parse",
    "--git-common-dir",
    "--git-dir"
  ]);
  const target = join31(twin, ".git");
  const options = { recursive: true, dereference: true };
  if (!found) return fs4.cpSync(join31(folder, ".git"), target, { recursive: true });
  const [common = "", own = ""] = found.split("\n").map((path4) => resolve8(folder, path4));
  fs4.mkdirSync(join31(target, "objects/info"), { recursive: true });
  for (const from of /* @__PURE__ */ new Set([common, own])) {
    for (const name of listFolder(from).filter((one) => !NOT_COPIED.test(one))) {
      const filter = (path4) => {
        const stats = fs4.statSync(path4, { throwIfNoEntry: false });
        return Boolean(stats?.isFile() || stats?.isDirectory());
      };
      fs4.cpSync(join31(from, name), join31(target, name), { ...options, filter });
    }
  }
  fs4.writeFileSync(join31(target, "objects/info/alternates"), `${join31(common, "objects")}
`);
  for (const config of ["config", "config.worktree"]) {
    for (const key of ["core.worktree", "core.bare"]) {
      if (!fs4.existsSync(join31(target, config))) continue;
      await tryGit(parse(twin).root, ["config", "--file", join31(target, config), "--unset", key]);
    }
  }
}
async function makeCopy(root, worker) {
  const copies = copiesFolder(root);
  if (isInside(root, copies)) {
    throw new UserError("isolate needs a temporary folder outside the repository. Set TMPDIR.");
  }
  const home = join31(copies, String(worker));
  const copy = join31(home, "fs", root.slice(parse(root).root.length));
  try {
    fs4.mkdirSync(copies, { recursive: true, mode: 448 });
    const stats = fs4.lstatSync(copies);
    if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) {
      throw new Error("It belongs to someone else.");
    }
    removeTree(home);
    fs4.mkdirSync(dirname10(copy), { recursive: true });
    for (const folder of copyFiles(root, copy)) {
      await copyRepository(join31(root, folder), join31(copy, folder));
    }
    linkSurroundings(root, copy);
  } catch (error) {
    throw new UserError(
      `Could not copy the checkout to ${copies}. Free some disk space, or set TMPDIR to another folder. ${messageOf(error)}`
    );
  }
  return { root: copy, state: join31(home, "state") };
}

// src/system/freshness.ts
import fs5 from "node:fs";
import { basename as basename6, dirname as dirname11, join as join32, parse as parse2 } from "node:path";
function dropBytecode(file) {
  if (!file.endsWith(".py")) return;
  const prefix = process.env.PYTHONPYCACHEPREFIX;
  const folders = [join32(dirname11(file), "__pycache__")];
  if (prefix) folders.push(join32(prefix, dirname11(file).slice(parse2(file).root.length)));
  for (const folder of folders) {
    for (const name of listFolder(folder)) {
      const stale = name.startsWith(basename6(file).slice(0, -2)) && name.endsWith(".pyc");
      if (stale) fs5.rmSync(join32(folder, name), { force: true });
    }
  }
}
var MOST_AHEAD_MS = 6e5;
var nextSecond = (ms) => Math.floor(ms / 1e3) * 1e3 + 1001;
function freshener() {
  let latest = 0;
  const seen = /* @__PURE__ */ new Set();
  const stamp = (file, size2, ms) => `${Math.floor(ms / 1e3)} ${size2} ${file}`;
  return {
    remember(file) {
      const { size: size2, mtimeMs } = fs5.statSync(file);
      seen.add(stamp(file, size2, mtimeMs));
      if (mtimeMs < Date.now() + MOST_AHEAD_MS) latest = Math.max(latest, Math.ceil(mtimeMs));
    },
    freshen(file) {
      const stats = statOf(file);
      if (!stats?.isFile()) return;
      const { size: size2 } = stats;
      const now = process.platform === "darwin" ? nextSecond(Date.now()) : Date.now();
      let time = Math.max(now, latest) + 1;
      while (seen.has(stamp(file, size2, time))) time = nextSecond(time);
      latest = time;
      seen.add(stamp(file, size2, time));
      fs5.utimesSync(file, time / 1e3, time / 1e3);
      dropBytecode(file);
    }
  };
}

// src/system/journal.ts
import fs6 from "node:fs";
import { basename as basename7, dirname as dirname12, join as join33 } from "node:path";
function entryFiles({ state }, path4) {
  const name = join33(state, "journal", hashOf(path4).slice(0, 16));
  return { record: `${name}.json`, original: `${name}.original` };
}
function saveOriginal(file, original) {
  fs6.mkdirSync(dirname12(original), { recursive: true });
  fs6.rmSync(original, { force: true });
  try {
    fs6.linkSync(file, original);
  } catch {
    replaceFile(original, fs6.readFileSync(file), { durable: true });
  }
}
function journalAndWrite(place, path4, content, earlier) {
  const file = join33(place.root, path4);
  const { record, original } = entryFiles(place, path4);
  if (!earlier) saveOriginal(file, original);
  const mode = earlier?.mode ?? fs6.statSync(file).mode & 4095;
  const first = earlier?.ours[0] ?? hashOf(fs6.readFileSync(file));
  const ours = [first, ...earlier?.ours.slice(-1) ?? [], hashOf(content)];
  const entry = { version: 1, path: path4, mode, ours };
  replaceFile(record, JSON.stringify(entry), { durable: true });
  replaceFile(file, content, { mode });
  return entry;
}
function isOurs({ root }, { path: path4, ours }) {
  const file = join33(root, path4);
  if (crossesLink(root, path4)) return false;
  const stats = statOf(file);
  return !stats || stats.isFile() && ours.includes(hashOf(fs6.readFileSync(file)));
}
var keptFolder = ({ state }) => join33(state, "kept");
function keep(place, path4, content) {
  const kept = join33(keptFolder(place), `${hashOf(content).slice(0, 8)}-${basename7(path4)}`);
  fs6.mkdirSync(dirname12(kept), { recursive: true });
  if (!statOf(kept)) replaceFile(kept, content, { durable: true, mode: 384 });
  return kept;
}
function putBack(original, file, mode) {
  fs6.mkdirSync(dirname12(file), { recursive: true });
  try {
    moveOver(original, file);
  } catch (error) {
    if (statOf(file) && fs6.readFileSync(file).equals(fs6.readFileSync(original))) return;
    if (codeOf(error) !== "EXDEV") throw error;
    replaceFile(file, fs6.readFileSync(original), { mode, durable: true });
  }
  if ((fs6.statSync(file).mode & 4095) !== mode) fs6.chmodSync(file, mode);
}
function undo(place, entry, settle) {
  const { path: path4, mode } = entry;
  const file = join33(place.root, path4);
  const { original } = entryFiles(place, path4);
  let conflict;
  if (statOf(stagingPath(file))) fs6.rmSync(stagingPath(file));
  if (statOf(original)) {
    if (isOurs(place, entry)) putBack(original, file, mode);
    else conflict = { path: path4, original: keep(place, path4, fs6.readFileSync(original)) };
  }
  if (!conflict) settle(file);
  forget(place, path4);
  return conflict;
}
function forget(place, path4) {
  const { record, original } = entryFiles(place, path4);
  fs6.rmSync(record, { force: true });
  fs6.rmSync(original, { force: true });
}
function parseEntry(record) {
  let entry;
  try {
    entry = JSON.parse(readText(record) ?? "");
  } catch {
  }
  const { version, path: path4, mode, ours } = entry ?? {};
  const inside = typeof path4 === "string" && !path4.split(/[/\\]/).includes("..");
  if (version === 1 && inside && typeof mode === "number" && Array.isArray(ours)) {
    return { version, path: path4, mode, ours };
  }
  const cause = Number(version) > 1 ? "comes from a newer bugbait; restore with that version" : "is damaged";
  throw new UserError(
    `The journal entry ${record} ${cause}. Nothing was changed. The .original file beside it is your file as it was: copy it back if needed, then delete both.`
  );
}
function readJournal({ state }) {
  const folder = join33(state, "journal");
  return listFolder(folder).filter((name) => name.endsWith(".json")).map((name) => parseEntry(join33(folder, name)));
}
function describeConflict({ path: path4, original }) {
  return `${path4} was edited while it held bugbait's changes, so it is left as it is. Check it for a planted bug: your original is at ${original}.`;
}

// src/system/leftovers.ts
import fs9 from "node:fs";
import { join as join36 } from "node:path";

// src/system/lock.ts
import fs7 from "node:fs";
import { basename as basename8, join as join34 } from "node:path";
import { setTimeout as sleep3 } from "node:timers/promises";
var SCRATCH_PREFIX = "bugbait-";
function readClaim(file) {
  try {
    return { ...JSON.parse(readText(file) ?? "") };
  } catch {
    return {};
  }
}
async function birthOf(pid) {
  return (await listProcesses()).find((info) => info.pid === pid)?.born;
}
async function isAlive({ pid, born }) {
  if (born !== void 0) return await birthOf(pid) === born;
  try {
    return pid !== void 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
async function clearAway(file, mark, { scratch }) {
  await processTree(mark).kill();
  if (scratch && basename8(scratch) === SCRATCH_PREFIX + mark) {
    removeTree(scratch);
  }
  fs7.rmSync(file, { force: true });
}
var ATTEMPTS2 = 3;
async function acquireLock(state, scratch) {
  const own = join34(state, `${RUN_MARK}.lock`);
  const release = () => fs7.rmSync(own, { force: true });
  const claim = { version: 1, pid: process.pid, born: await birthOf(process.pid), scratch };
  fs7.mkdirSync(state, { recursive: true });
  for (let attempt2 = 1; ; attempt2++) {
    replaceFile(own, JSON.stringify(claim));
    let holder;
    for (const name of listFolder(state)) {
      const mark = /^(\d{11})\.lock$/.exec(name)?.[1];
      if (!mark || mark === RUN_MARK) continue;
      const other = readClaim(join34(state, name));
      if (await isAlive(other)) holder = other.pid;
      else await clearAway(join34(state, name), mark, other);
    }
    if (holder === void 0) return release;
    release();
    if (attempt2 === ATTEMPTS2) {
      throw new UserError(
        `Another bugbait run (process ${holder}) is using this checkout. Wait for it to end, or use a second checkout.`
      );
    }
    await sleep3(20 + Math.random() * 100);
  }
}

// src/system/snapshot.ts
import fs8 from "node:fs";
import { dirname as dirname13, join as join35 } from "node:path";
var LARGEST_FILE = 64 * 2 ** 20;
var LARGEST_TOTAL = 2 ** 30;
var snapshotFolder = ({ state }) => join35(state, "snapshot");
var indexFile = (place) => join35(snapshotFolder(place), "index.json");
var copyOf = (place, { id }) => join35(snapshotFolder(place), String(id));
function signatureOf(stats) {
  return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : "";
}
async function userFiles(root) {
  const paths = await listFiles(root, ["--cached", "--others", "--exclude-standard"]);
  return paths.filter((path4) => !/(^|\/)(__pycache__|node_modules\/\.[^/]+)\//.test(path4));
}
function save(place, path4, id) {
  const file = join35(place.root, path4);
  const stats = statOf(file);
  if (!stats) return void 0;
  const saved = { path: path4, id, mode: stats.mode & 4095, signature: signatureOf(stats) };
  if (stats.isSymbolicLink()) return { ...saved, link: fs8.readlinkSync(file) };
  if (!stats.isFile()) return void 0;
  try {
    fs8.rmSync(copyOf(place, saved), { force: true });
    fs8.copyFileSync(file, copyOf(place, saved), fs8.constants.COPYFILE_FICLONE);
    return saved;
  } catch (error) {
    if (codeOf(error) === "EACCES" || codeOf(error) === "ENOENT") return void 0;
    throw new UserError(
      `Could not save a copy of ${path4} in ${place.state}. Free some disk space. ${messageOf(error)}`
    );
  }
}
function takeSnapshot(place, paths) {
  fs8.mkdirSync(snapshotFolder(place), { recursive: true });
  const linked = new Set(
    [...new Set(paths.map(dirname13))].filter((folder) => crossesLink(place.root, folder))
  );
  const sized = paths.filter((path4) => !linked.has(dirname13(path4))).map((path4) => ({ path: path4, size: statOf(join35(place.root, path4))?.size ?? 0 })).sort((a, b) => a.size - b.size);
  const tooLarge = [];
  let total = 0;
  const files = sized.flatMap(({ path: path4, size: size2 }, id) => {
    total += size2;
    if (size2 <= LARGEST_FILE && total <= LARGEST_TOTAL) return save(place, path4, id) ?? [];
    tooLarge.push(path4);
    return [];
  });
  writeIndex(place, files);
  return { files, tooLarge };
}
function writeIndex(place, files) {
  replaceFile(indexFile(place), JSON.stringify([...files]));
}
function readIndex(place) {
  try {
    return JSON.parse(readText(indexFile(place)) ?? "");
  } catch {
    return [];
  }
}
function savedContent(place, saved) {
  return saved.link === void 0 ? fs8.readFileSync(copyOf(place, saved)) : Buffer.from(saved.link);
}
function look({ root }, path4) {
  const stats = statOf(join35(root, path4));
  if (crossesLink(root, path4)) return { kind: "other" };
  if (!stats) return { kind: "absent" };
  if (!stats.isFile() || stats.size > LARGEST_TOTAL) return { kind: "other" };
  try {
    return { kind: "file", content: fs8.readFileSync(join35(root, path4)), mode: stats.mode & 4095 };
  } catch {
    return { kind: "other" };
  }
}
function difference(place, saved, planted) {
  const file = join35(place.root, saved.path);
  const stats = statOf(file);
  if (signatureOf(stats) === saved.signature) return void 0;
  const found = look(place, saved.path);
  const same = saved.link === void 0 ? found.kind === "file" && found.mode === saved.mode && found.content.equals(planted ?? savedContent(place, saved)) : stats?.isSymbolicLink() && fs8.readlinkSync(file) === saved.link;
  if (!same) return found;
  saved.signature = signatureOf(stats);
  return void 0;
}
function moveToKept(place, path4) {
  fs8.mkdirSync(keptFolder(place), { recursive: true });
  const folder = fs8.mkdtempSync(join35(keptFolder(place), "moved-"));
  moveTree(join35(place.root, path4), join35(folder, path4));
}
function clearWay(place, path4) {
  const folder = dirname13(path4);
  if (folder === ".") return;
  clearWay(place, folder);
  const stats = statOf(join35(place.root, folder));
  if (stats?.isDirectory()) return;
  if (stats) moveToKept(place, folder);
  fs8.mkdirSync(join35(place.root, folder));
}
function writeBack(place, saved, planted) {
  const { path: path4, link, mode } = saved;
  const file = join35(place.root, path4);
  clearWay(place, path4);
  const found = look(place, path4);
  if (found.kind === "file" && link === void 0) keep(place, path4, found.content);
  else if (found.kind !== "absent") moveToKept(place, path4);
  if (link === void 0) replaceFile(file, planted ?? savedContent(place, saved), { mode });
  else fs8.symlinkSync(link, file);
}
function reinstate(place, saved, planted) {
  try {
    writeBack(place, saved, planted);
  } catch (error) {
    if (codeOf(error) !== "ENOSPC" || planted || saved.link !== void 0) throw error;
    const file = join35(place.root, saved.path);
    if (statOf(file)) moveToKept(place, saved.path);
    fs8.linkSync(copyOf(place, saved), file);
    throw error;
  }
}
function dropStaged({ root }, { path: path4 }) {
  const staged = stagingPath(join35(root, path4));
  if (statOf(staged)) fs8.rmSync(staged);
}

// src/system/leftovers.ts
var LARGEST_OUTPUT = 2 ** 30;
var CLOCK_SLACK_MS = 2e3;
var noticeFile = (place) => join36(snapshotFolder(place), "notices");
function holdsMark(content, mark) {
  const name = SCRATCH_PREFIX + mark;
  for (let at = content.indexOf(name); at >= 0; at = content.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (!/^[\\/]+t\b/.test(content.toString("latin1", end, end + 8))) return true;
  }
  return false;
}
function describeDoubt(place, files) {
  return `Either you or the tests changed ${namePaths(files.map(({ path: path4 }) => path4))}, so that is left as it is. The earlier version is in ${keptFolder(place)}.`;
}
function isBuiltBy(file, { mark, began }) {
  try {
    const stats = statOf(file);
    if (!stats?.isFile() || stats.size > LARGEST_OUTPUT) return false;
    return stats.ctimeMs >= began - CLOCK_SLACK_MS && holdsMark(fs9.readFileSync(file), mark);
  } catch {
    return false;
  }
}
async function sweepBuildOutput(place, run2, spared = []) {
  const own = /* @__PURE__ */ new Set([...readIndex(place).map(({ path: path4 }) => path4), ...spared]);
  if (own.size === 0) return [];
  const built = (await listFiles(place.root, ["--cached", "--others"])).filter(
    (path4) => !own.has(path4) && isBuiltBy(join36(place.root, path4), run2)
  );
  for (const path4 of built) moveToKept(place, path4);
  if (built.length === 0) return [];
  return [
    `Moved ${namePaths(built)} to ${keptFolder(place)}: built from bugbait's changes. Build again before you use the project.`
  ];
}
function reviewSnapshot(place, { mark }, spared) {
  const notes = readText(noticeFile(place))?.split("\n").filter(Boolean) ?? [];
  const { freshen } = freshener();
  const built = [];
  const doubtful = [];
  for (const saved of readIndex(place)) {
    const found = spared.includes(saved.path) ? void 0 : difference(place, saved);
    if (!found) continue;
    dropStaged(place, saved);
    if (found.kind === "file" && holdsMark(found.content, mark)) {
      reinstate(place, saved);
      built.push(saved.path);
    } else {
      keep(place, saved.path, savedContent(place, saved));
      doubtful.push(saved);
    }
  }
  for (const path4 of built) freshen(join36(place.root, path4));
  if (built.length > 0) notes.push(`Put back ${namePaths(built)}: built from bugbait's changes.`);
  if (doubtful.length > 0) notes.push(describeDoubt(place, doubtful));
  return notes;
}

// src/system/planter.ts
import fs10 from "node:fs";
import { join as join37 } from "node:path";
function writeError(path4, error) {
  const remedy = codeOf(error) === "ENOSPC" ? "Free some disk space." : "Make its folder and the git directory writable.";
  return new UserError(
    `Could not write ${path4}; your version of it is safe. ${remedy} ${messageOf(error)}`
  );
}
function createPlanter(place, { remember, freshen } = freshener()) {
  const entries = /* @__PURE__ */ new Map();
  function write({ source, text: text2 }) {
    const { path: path4 } = source;
    const file = join37(place.root, path4);
    const content = encodeSource(source, text2);
    const earlier = entries.get(path4);
    if (!earlier) {
      const same = !crossesLink(place.root, path4) && fs10.existsSync(file) && fs10.readFileSync(file).equals(encodeSource(source, source.text));
      if (!same)
        throw new UserError(
          `${path4} changed during the run. It is left as it is; run bugbait again.`
        );
      remember(file);
    } else if (earlier.ours.at(-1) === hashOf(content) && fs10.existsSync(file)) return;
    try {
      entries.set(path4, journalAndWrite(place, path4, content, earlier));
      freshen(file);
    } catch (error) {
      throw writeError(path4, error);
    }
  }
  return {
    plant(versions) {
      const wanted = new Set(versions.map(({ source }) => source.path));
      const conflicts = [];
      for (const [path4, entry] of entries) {
        if (wanted.has(path4) && isOurs(place, entry)) continue;
        const conflict = undo(place, entry, freshen);
        entries.delete(path4);
        if (conflict) conflicts.push(conflict);
      }
      if (conflicts.length > 0) throw new UserError(conflicts.map(describeConflict).join("\n"));
      versions.forEach(write);
    },
    isPlanted: (path4) => entries.has(path4)
  };
}
function restoreJournal(place) {
  const { remember, freshen } = freshener();
  const restored = { paths: [], conflicts: [] };
  for (const entry of readJournal(place)) {
    const file = join37(place.root, entry.path);
    if (fs10.existsSync(file)) remember(file);
    const conflict = undo(place, entry, freshen);
    if (conflict) restored.conflicts.push(conflict);
    else restored.paths.push(entry.path);
  }
  fs10.rmSync(join37(place.state, "journal"), { recursive: true, force: true });
  return restored;
}

// src/system/session.ts
function placeOf2({ root, gitDir }) {
  return { root, state: join38(gitDir, "bugbait") };
}
var recordFile = ({ state }) => join38(state, "run.json");
function hasRunState({ state }) {
  return listFolder(state).some((name) => /^(journal|run\.json|\d+\.lock)$/.test(name));
}
function readRecord(place) {
  try {
    return JSON.parse(readText(recordFile(place)) ?? "");
  } catch {
    return void 0;
  }
}
function removeState(place, record) {
  if (record && basename9(record.copies).startsWith(COPIES_PREFIX)) removeTree(record.copies);
  fs11.rmSync(recordFile(place), { force: true });
  removeTree(snapshotFolder(place));
}
async function recover(place, note) {
  const restored = restoreJournal(place);
  const { paths, conflicts } = restored;
  if (paths.length > 0)
    note(`Restored ${namePaths(paths)}, left changed by a run that was killed.`);
  for (const conflict of conflicts) note(describeConflict(conflict));
  const record = readRecord(place);
  if (record) {
    const spared = conflicts.map(({ path: path4 }) => path4);
    reviewSnapshot(place, record, spared).forEach((sentence) => note(sentence));
    (await sweepBuildOutput(place, record, spared)).forEach((sentence) => note(sentence));
    touchAll(paths.map((path4) => join38(place.root, path4)));
  }
  removeState(place, record);
  return restored;
}
function touchAll(files) {
  const { remember, freshen } = freshener();
  for (const file of files.filter((one) => fs11.existsSync(one))) {
    remember(file);
    freshen(file);
  }
}
function stateError({ state }, error) {
  if (error instanceof UserError) return error;
  return new UserError(
    `Could not write in ${state} or the temporary folder. Make both writable, or free some disk space. ${messageOf(error)}`
  );
}
async function withSession(repository, work, note) {
  const place = placeOf2(repository);
  const scratch = join38(fs11.realpathSync.native(tmpdir2()), SCRATCH_PREFIX + RUN_MARK);
  const release = await acquireLock(place.state, scratch).catch((error) => {
    throw stateError(place, error);
  });
  try {
    const restored = await recover(place, note);
    const record = { mark: RUN_MARK, began: Date.now(), copies: copiesFolder(place.root) };
    try {
      replaceFile(recordFile(place), JSON.stringify(record));
      fs11.mkdirSync(scratch, { mode: 448 });
    } catch (error) {
      throw stateError(place, error);
    }
    const session = { place, scratch, restored, tainted: false, closers: [] };
    try {
      return await work(session);
    } catch (error) {
      session.tainted = true;
      throw codeOf(error) === "ENOSPC" ? stateError(place, error) : error;
    } finally {
      removeTree(scratch);
      for (const conflict of restoreJournal(place).conflicts) note(describeConflict(conflict));
      if (session.tainted) for (const line of await sweepBuildOutput(place, record)) note(line);
      for (const close of session.closers) await close();
      if (!session.damaged) removeState(place, record);
    }
  } finally {
    release();
  }
}

// src/system/workspace.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import { join as join42 } from "node:path";

// src/system/copy-environment.ts
import { execFile as execFile3 } from "node:child_process";
import { existsSync as existsSync21 } from "node:fs";
import { delimiter as delimiter5, dirname as dirname14, join as join39 } from "node:path";
import { promisify as promisify3 } from "node:util";
var SITE_FOLDERS = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';
function importFolders(file) {
  if (file.endsWith(".pth")) return readText(file)?.split(/\r?\n/) ?? [];
  if (!/__editable__.*\.py$/.test(file)) return [];
  const mapping = /^MAPPING\b.*/m.exec(readText(file) ?? "")?.[0] ?? "";
  return [...mapping.matchAll(/'\w+': '([^']+)'/g)].map(
    ([, path4 = ""]) => dirname14(path4.replaceAll("\\\\", "\\"))
  );
}
async function editableFolders(env, root) {
  const python2 = findProgram("python", env.PATH) ?? findProgram("python3", env.PATH);
  if (!python2) return [];
  const options = { env, timeout: 1e4, cwd: env.TMPDIR };
  const asked = promisify3(execFile3)(python2, ["-B", "-c", SITE_FOLDERS], options);
  const { stdout } = await asked.catch(() => ({ stdout: "" }));
  return stdout.split(/\r?\n/).filter(Boolean).flatMap((site) => listFolder(site).flatMap((name) => importFolders(join39(site, name)))).filter((folder) => isInside(root, folder));
}
async function copyEnvironment(original, root, copy) {
  const moved = (text2) => repoint(text2, root, copy.root);
  const env = Object.fromEntries(
    Object.entries(original).map(([name, value]) => [name, value && moved(value)])
  );
  const editable = (await editableFolders(env, root)).map(moved);
  if (editable.length > 0) {
    env.PYTHONPATH = [env.PYTHONPATH, ...editable].filter(Boolean).join(delimiter5);
  }
  const shared2 = original.CARGO_TARGET_DIR ?? original.CARGO_BUILD_TARGET_DIR;
  if (shared2 || existsSync21(join39(root, "Cargo.toml"))) {
    env.CARGO_TARGET_DIR = join39(copy.root, "target");
  }
  return env;
}

// src/system/environment.ts
import { join as join40 } from "node:path";
var NOT_FOR_TESTS = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|CACHE|RESULTS|ID_TOKEN)_|NODE_TEST_CONTEXT$)/;
var RUNNER_FILES = /^GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY|STATE)$/;
function testEnvironment(scratch, temporary) {
  const env = { TMPDIR: temporary, TMP: temporary, TEMP: temporary };
  const token = process.env["INPUT_GITHUB-TOKEN"];
  for (const [name, value] of Object.entries(process.env)) {
    if (NOT_FOR_TESTS.test(name) || HOOK_VARIABLES.test(name) || token && value === token)
      continue;
    const key = process.platform === "win32" ? name.toUpperCase() : name;
    env[key] ??= RUNNER_FILES.test(name) ? join40(scratch, name) : value;
  }
  env.CI ||= "true";
  return env;
}

// src/system/tree-guard.ts
import fs12 from "node:fs";
import { join as join41 } from "node:path";
var HABIT = 2;
var pathsOf = (changes) => changes.map(({ saved }) => saved.path);
async function guardTree(place, options) {
  const { attended, disposable, note } = options;
  const { freshen } = options.freshener;
  const fileOf = ({ path: path4 }) => join41(place.root, path4);
  const snapshot = takeSnapshot(place, await userFiles(place.root));
  const files = new Map(snapshot.files.map((saved) => [saved.path, saved]));
  const blames = /* @__PURE__ */ new Map();
  let usual;
  if (snapshot.tooLarge.length > 0) {
    note(`Too large to put back if the tests change them: ${namePaths(snapshot.tooLarge)}.`);
  }
  function findChanges(plantings) {
    return [...files.values()].flatMap((saved) => {
      const planted = plantings.get(saved.path);
      const found = difference(place, saved, planted);
      return found ? [{ saved, found, planted }] : [];
    });
  }
  function mayBeAnEdit({ saved, found, planted }) {
    if (!attended || saved.link !== void 0 || found.kind === "other") return false;
    if (found.kind === "file" && planted) return true;
    if (found.kind === "file" && holdsMark(found.content, RUN_MARK)) return false;
    return (blames.get(saved.path) ?? 0) < HABIT;
  }
  function putBack2(changes) {
    const failures = [];
    for (const { saved, planted } of changes) {
      try {
        reinstate(place, saved, planted);
        freshen(fileOf(saved));
      } catch (error) {
        failures.push(error);
      }
      blames.set(saved.path, (blames.get(saved.path) ?? 0) + 1);
    }
    if (failures.length > 0) throw failures[0];
    if (changes.length === 0) return;
    const did = `The tests changed or deleted ${namePaths(pathsOf(changes))}`;
    note(
      disposable ? `${did} in the copy; bugbait undid that.` : `${did}; bugbait undid that, and keeps what they wrote in ${keptFolder(place)}. With isolate, the tests run in a copy.`
    );
  }
  function setAside({ saved, found, planted }) {
    const { path: path4, mode } = saved;
    const file = fileOf(saved);
    if (found.kind !== "file") {
      reinstate(place, saved, planted);
      return { saved, giveBack: () => fs12.rmSync(file), drop: () => void 0 };
    }
    const kept = keep(place, path4, found.content);
    if (planted) {
      fs12.appendFileSync(noticeFile(place), `An edit to ${path4} is kept at ${kept}.
`);
      reinstate(place, saved, planted);
      const giveBack = () => replaceFile(file, found.content, { mode: found.mode });
      return { saved, giveBack, drop: () => void 0 };
    }
    const entry = journalAndWrite(place, path4, savedContent(place, saved));
    fs12.chmodSync(file, mode);
    freshen(file);
    return { saved, giveBack: () => undo(place, entry, freshen), drop: () => forget(place, path4) };
  }
  function adopt(edited) {
    for (const { path: path4, id } of edited) {
      const saved = save(place, path4, id);
      if (saved) files.set(path4, saved);
      else files.delete(path4);
    }
    if (edited.length > 0) writeIndex(place, files.values());
  }
  function leaveInDoubt(doubtful) {
    for (const saved of doubtful) keep(place, saved.path, savedContent(place, saved));
    if (doubtful.length > 0) note(describeDoubt(place, doubtful));
    adopt(doubtful);
  }
  async function watch(planted, run2) {
    const attempt2 = async () => (await Promise.allSettled([run2()]))[0];
    const outdateBuilds = () => planted.forEach((_, path4) => freshen(fileOf({ path: path4 })));
    const isUnplanted = ({ path: path4 }) => !planted.has(path4);
    let result = await attempt2();
    const changes = findChanges(planted);
    const finished = result.status === "fulfilled";
    const suspects = new Set(
      changes.filter((change) => mayBeAnEdit(change) && (finished || change.found.kind === "file"))
    );
    putBack2(changes.filter((change) => !suspects.has(change)));
    if (!finished) leaveInDoubt([...suspects].map(({ saved }) => saved).filter(isUnplanted));
    else if (suspects.size > 0) {
      const aside = [...suspects].map(setAside);
      outdateBuilds();
      result = await attempt2();
      const again = findChanges(planted);
      const suspected = new Set(pathsOf(aside));
      putBack2(again.filter((change) => suspected.has(change.saved.path) || !mayBeAnEdit(change)));
      const returned = new Set(pathsOf(again));
      for (const { saved, drop, giveBack } of aside) (returned.has(saved.path) ? drop : giveBack)();
      fs12.rmSync(noticeFile(place), { force: true });
      const edits = aside.filter(({ saved }) => !returned.has(saved.path) && isUnplanted(saved));
      if (result.status === "rejected") leaveInDoubt(edits.map(({ saved }) => saved));
      else if (edits.length > 0) {
        for (const { saved } of edits) keep(place, saved.path, savedContent(place, saved));
        adopt(edits.map(({ saved }) => saved));
        note(
          `${namePaths(pathsOf(edits))} changed during the run, and not again in a repeat, so that is taken for your edit and stays. The earlier version is in ${keptFolder(place)}.`
        );
      }
    }
    if (changes.length > 0) outdateBuilds();
    usual ??= new Set(await userFiles(place.root));
    return result;
  }
  async function nameNewFiles() {
    if (!usual) return;
    const added = (await userFiles(place.root)).filter((path4) => !usual?.has(path4));
    if (added.length === 0) return;
    note(
      `New files appeared while mutants ran: ${namePaths(added)}. Delete any that are not yours.`
    );
  }
  return { watch, nameNewFiles };
}

// src/system/workspace.ts
var inCi = () => !/^(|0|false)$/i.test(process.env.CI ?? "");
async function openWorkspace(session, { isolate, worker = 0, note }) {
  const scratch = worker === 0 ? session.scratch : join42(session.scratch, `w${worker}`);
  const temporary = join42(scratch, "t");
  mkdirSync2(temporary, { recursive: true });
  const env = testEnvironment(scratch, temporary);
  const place = isolate ? await makeCopy(session.place.root, worker) : session.place;
  const times = freshener();
  const planter = createPlanter(place, times);
  const attended = !isolate && !inCi();
  const guard = await guardTree(place, { attended, disposable: isolate, freshener: times, note });
  if (!isolate) session.closers.push(guard.nameNewFiles);
  return {
    root: place.root,
    scratch,
    env: isolate ? await copyEnvironment(env, session.place.root, place) : env,
    async runWith(versions, run2) {
      session.tainted = !isolate;
      planter.plant(versions);
      const planted = versions.map(
        ({ source, text: text2 }) => [source.path, encodeSource(source, text2)]
      );
      const result = await guard.watch(new Map(planted), run2).catch((error) => {
        session.damaged = !isolate;
        throw new UserError(
          `Could not undo all that the tests did to your files; bugbait has the earlier versions. Free some disk space or make the folders writable, then run \`bugbait restore\`. ${messageOf(error)}`
        );
      });
      if (result.status === "rejected") throw result.reason;
      if (versions.length === 0) session.tainted = false;
      return result.value;
    }
  };
}

// src/commands/groups.ts
import { join as join43, posix as posix2 } from "node:path";
function groupByCommand(mutants, grouping) {
  const { place, cmd, host } = grouping;
  const cwd = join43(place.root, place.directory);
  const announced = /* @__PURE__ */ new Set();
  function commandFor(path4) {
    const file = posix2.relative(`/${place.directory}`, `/${path4}`);
    if (cmd) return cmd.replace(/(["']?)\{file\}\1/g, () => quoteWord(file.replace(/^-/, "./-")));
    const detected = detectCommand(cwd, file, targetOf(grouping, path4).language);
    if (!detected) {
      throw new UserError(
        `Found no test command for ${path4}. Give one with cmd, or leave the file out with exclude.`
      );
    }
    const { command, evidence } = detected;
    if (!announced.has(command)) host.log(`Test command: ${command} (detected from ${evidence})`);
    announced.add(command);
    return command;
  }
  const files = groupBy(mutants, ({ file }) => file);
  return [...groupBy(files.keys(), commandFor)].map(([command, paths]) => ({
    command,
    suites: resolveSuites(command, cwd),
    mutants: paths.flatMap((path4) => files.get(path4) ?? [])
  }));
}

// src/mutate/generated.ts
var HEADER = /^(\s*(<\?php|(\/\/|#).*|\/\*[^]*?\*\/|"""[^]*?"""))*/;
var MARKER = /^[\s/*#!"]*(@generated\b|<auto-?generated\b)/m;
var CLAIM = /^[\s/*#!"]*((this|the) (\w+ )?(file|code|module|class) (is|was|has been) |code |file )?(auto-?|automatically |machine[- ])?generated\b/im;
var WARNING = /\b(do not|don't) (edit|modify)\b/i;
function hasGeneratedHeader(text2) {
  const header = HEADER.exec(text2.slice(0, 4e3))?.[0] ?? "";
  return MARKER.test(header) || CLAIM.test(header) && WARNING.test(header);
}
function isMinified({ path: path4, text: text2 }) {
  if (!/\.[cm]?js$/.test(path4)) return false;
  const lines = text2.split("\n");
  const long = lines.filter((line) => line.length > 500).join("");
  if (long.length < 0.9 * text2.length || lines.some((line) => /^\s+\w.*[;{]\s*$/.test(line))) {
    return false;
  }
  const punctuation = long.length - long.replace(/[();=]/g, "").length;
  return punctuation > 0.05 * long.length;
}
function whyNotWritten(source, attributes = /* @__PURE__ */ new Map()) {
  if (attributes.get("linguist-vendored")) return "vendored";
  const declared2 = attributes.get("linguist-generated");
  if (declared2 !== void 0) return declared2 ? "generated" : void 0;
  if (hasGeneratedHeader(source.text)) return "generated";
  return isMinified(source) ? "minified" : void 0;
}

// src/operators/operator.ts
function partnerOf(token, pairs) {
  const text2 = token?.text.replace(/\s+/g, " ");
  const pair = pairs.find(([one, other]) => text2 === one || text2 === other);
  return pair?.find((member2) => member2 !== text2);
}
function exchange(token, pairs) {
  const partner = partnerOf(token, pairs);
  return token && partner ? [{ shown: replace(token, partner) }] : [];
}

// src/operators/arithmetic.ts
var INVERSES = [
  ["+", "-"],
  ["*", "/"],
  ["+=", "-="]
];
var arithmetic = {
  name: "arithmetic",
  rewrites: { arithmetic: ({ parts }) => exchange(parts.operator, INVERSES) }
};

// src/operators/branch.ts
function isLiteral(node, { sitesAt }) {
  return sitesAt(node, "boolean").length + sitesAt(node, "number").length > 0;
}
function isNegatedElsewhere(node, { sitesAt, spelling: spelling9 }) {
  const [only, ...chained] = sitesAt(node, "comparison");
  const hasOpposite = partnerOf(only?.parts.operator, spelling9.opposites) !== void 0;
  return sitesAt(node, "negation").length > 0 || hasOpposite && chained.length === 0;
}
var branch = {
  name: "branch",
  rewrites: {
    condition({ node }, code) {
      if (isLiteral(node, code)) return [];
      return code.spelling.booleans.map((literal, index) => ({
        shown: replace(node, literal),
        written: replace(node, code.spelling.force(node.text, index === 0))
      }));
    },
    loopCondition({ node }, code) {
      if (isLiteral(node, code) || isNegatedElsewhere(node, code)) return [];
      return [{ shown: replace(node, code.spelling.negate(node.text)) }];
    }
  }
};

// src/operators/comparison.ts
var BOUNDARIES = [
  ["<", "<="],
  [">", ">="]
];
var comparison = {
  name: "comparison",
  rewrites: {
    comparison: ({ parts }, { spelling: spelling9 }) => exchange(parts.operator, [...BOUNDARIES, ...spelling9.opposites])
  }
};

// src/operators/constant.ts
var INTEGERS = [
  { radix: 16, marker: "0x", form: /^(0x)([\da-f]+)((?:[g-oq-z]\w*)?)$/i },
  { radix: 2, marker: "0b", form: /^(0b)([01]+)([a-z]\w*|)$/i },
  { radix: 8, marker: "0o", form: /^(0o|0(?=0*[1-7]))([0-7]+)([a-df-z]\w*|)$/i },
  { radix: 10, marker: "", form: /^()(\d+)([a-df-z][a-z]*\d*|)$/i }
];
var FLOAT = /^([\d.]+(?:e[+-]?\d+)?)([a-z]+\d*|)$/i;
function neighbourOf(literal) {
  const plain = literal.replace(/[_']/g, "");
  for (const { radix, marker, form } of INTEGERS) {
    const [, prefix, digits2, suffix2] = form.exec(plain) ?? [];
    if (!digits2) continue;
    const value2 = BigInt(marker + digits2);
    const next2 = (value2 === 1n ? 0n : value2 + 1n).toString(radix);
    return `${prefix}${/[A-F]/.test(digits2) ? next2.toUpperCase() : next2}${suffix2}`;
  }
  const [, digits, suffix] = FLOAT.exec(plain) ?? [];
  const value = Number(digits);
  const next = value === 1 ? 0 : Number((value + 1).toPrecision(15));
  if (!(value < 1e15) || next === value) return void 0;
  return `${Number.isInteger(next) ? next.toFixed(1) : next}${suffix}`;
}
var constant = {
  name: "constant",
  rewrites: {
    boolean: ({ node }, { spelling: spelling9 }) => exchange(node, [spelling9.booleans]),
    number({ node }) {
      const neighbour = neighbourOf(node.text);
      return neighbour ? [{ shown: replace(node, neighbour) }] : [];
    }
  }
};

// src/operators/deletion.ts
function remove(site, { spelling: spelling9 }) {
  return [{ shown: replace(site.node, ""), written: replace(site.node, spelling9.omit(site)) }];
}
var deletion = { name: "deletion", rewrites: { call: remove, raise: remove } };

// src/operators/logic.ts
var logic = {
  name: "logic",
  rewrites: {
    // Only the token changes, as in a slip of the hand, so `a or b and c` regroups as it reads.
    logic: ({ parts }, { spelling: spelling9 }) => exchange(parts.operator, spelling9.logic),
    negation({ parts: { operator } }, { text: text2 }) {
      if (!operator) return [];
      let end = operator.endIndex;
      while (text2[end] === " " || text2[end] === "	") end += 1;
      return [{ shown: { start: operator.startIndex, end, text: "" } }];
    }
  }
};

// src/operators/loop.ts
var loop = {
  name: "loop",
  rewrites: {
    // Inside a switch, `break` does not leave the loop, so the two are not opposites.
    jump: (site, { spelling: spelling9 }) => enclosing(site, "loop", "switch")?.role === "loop" ? exchange(site.node, [spelling9.jumps]) : []
  }
};

// src/operators/return.ts
var emptyReturn8 = {
  name: "return",
  rewrites: {
    returned(site, { spelling: spelling9, sitesAt }) {
      if (sitesAt(site.node, "boolean").length > 0) return [];
      const rewrite = spelling9.emptyReturn(site);
      return rewrite ? [rewrite] : [];
    }
  }
};

// src/operators/swap.ts
var swap = {
  name: "swap",
  rewrites: { callee: ({ node }, { spelling: spelling9 }) => exchange(node, spelling9.callees) }
};

// src/operators/index.ts
var OPERATORS = [
  comparison,
  arithmetic,
  logic,
  constant,
  emptyReturn8,
  swap,
  loop,
  branch,
  deletion
];

// src/mutate/arid-names.ts
function words(name) {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/(?<=^|\.)[_$@#*&]+|_+(?=\.|$)/g, "").toLowerCase();
}
var LOGGER = String.raw`(^|\.)((\w+_)?logger|log|logging|slog|klog|glog|logrus|zap|console|tracing)`;
var LEVEL = "(trace|debug|verbose|fine[rs]?t?|info|information|notice|success|warn|warning|error|severe|exception|critical|fatal|panic|log|print)";
var LOG_CALL = new RegExp(
  String.raw`${LOGGER}\.(\w+\.)*(log_|at_)?${LEVEL}(f|ln|w|_s|_context|_attrs)?(\.(?!push$|append$)|$)|^log_?(trace|debug|info|warn|warning|error)$`
);
var LOG_TEST = new RegExp(
  String.raw`${LOGGER}\.(\w+\.)*((is_)?(${LEVEL}_|level_)?enabled(_for)?|is_loggable|(trace|debug|info)\?)$|^log_enabled$`
);
var EXITS = /(^|\.)(Fatal|D?Panic|Exit)/;
var COUNTING = "(inc|incr|increment|decr|decrement|gauge|histogram|timing|observe)";
var MEASURING = new RegExp(
  [
    String.raw`(^|\.)(statsd|dogstatsd)(_client)?\.\w+$`,
    String.raw`(^|\.)(metrics|telemetry|meter_registry)\.(\w+\.)*(${COUNTING}(_\w+)?|dec)$`,
    String.raw`\.(labels|with_label_values)\.(inc|dec|add|set|observe)$`,
    String.raw`(histogram|latency|_seconds)\.observe$`,
    String.raw`(^|[._])span\.(set_(attributes?|tag|status)|add_event|record_(exception|error))$`,
    String.raw`(^|\.)tracer\.(start(_active|_as_current)?(_span)?|trace)$`,
    String.raw`(^|\.)(pbar|progress_?bar|spinner|tqdm)\.(update|tick|inc|increment|advance|set_(description|postfix|message)|start|stop|succeed|finish|write)$`
  ].join("|")
);
var SHARED_CALLS = [
  ["logging", LOG_CALL],
  ["logging", MEASURING],
  ["timing", /^((time|thread|asyncio|trio|anyio|gevent|kernel|timers)\.)?(u|nano)?sleep(_ms)?$/],
  ["capacity", /\.ensure_capacity$/],
  ["unreachable", /(^|\.)assert_(never|unreachable)$|^unreachable$/]
];
function callName(callee) {
  let name = callee.replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, "");
  for (let longer = ""; longer !== name; ) {
    longer = name;
    name = name.replace(/\([^()]*\)|<[^<>()]*>/g, "");
  }
  return name.replace(/^new\s+/, "").replace(/::|\??->|[?&]\./g, ".").replace(/[\s!]+/g, "").replace(/^[.\\]|\.$/g, "");
}
function globPattern(glob) {
  const parts = callName(glob).split("*");
  const pattern = parts.map((part) => part.replace(/[^\w]/g, "\\$&")).join(".*");
  return new RegExp(String.raw`(^|\.)[$@#]?${pattern}$`);
}
function callJudge({ aridCalls: aridCalls4 = {} }, ignoreCalls) {
  const own = [
    ...ignoreCalls.map((glob) => ["ignore-calls", globPattern(glob)]),
    ...Object.entries(aridCalls4)
  ];
  return (name) => {
    const plain = words(name);
    return (own.find(([, pattern]) => pattern.test(name)) ?? SHARED_CALLS.find(([, pattern]) => pattern.test(plain)))?.[0];
  };
}
var doesMore = (name) => EXITS.test(name) || /tracer\.(trace|start_?active)/i.test(name);
var writesLog = (name) => LOG_CALL.test(words(name));
var asksLogLevel = (name) => LOG_TEST.test(words(name));
var QUESTION = /(^|\.)((is|has)_\w+|len|length|size|count|empty|isinstance|hasattr|get|contains(_key)?|includes|has|is|equals?|(starts|ends)_?with|keys|values|items|entries|iter|range|enumerate|sorted|abs|since|elapsed|now|\w+\?)$/;
var onlyAsks = (name) => QUESTION.test(words(name)) || asksLogLevel(name);
var UNIT = "(_(in_)?(ms|millis|milliseconds|s|secs?|seconds|minutes|ns|us))?$";
var BINDINGS = [
  ["timing", new RegExp(`(^|_)(timeout|sleep(_time)?|poll(ing)?_interval)${UNIT}`)],
  ["timing", /(^|_)delay_(ms|millis)$/],
  ["capacity", /(^|_)((cache|buf|buffer)_?size|(initial|cache|buffer)_capacity|size_hint)$/],
  ["flags", /^(help|help_text|usage|epilog|metavar)$/],
  ["version", /^((app|package|lib|sdk)_)?version(_info|_string)?$/]
];
var BACKOFF = new RegExp(
  `(^|_)(backoff(_factor|_base)?|(retry|reconnect|backoff)_(delay|interval|wait))${UNIT}`
);
var lastWord = (name) => words(name.replace(/['":]/g, "")).split(".").at(-1) ?? "";
var isBackoff = (name) => BACKOFF.test(lastWord(name));
function bindingReason(name) {
  const plain = lastWord(name);
  return BACKOFF.test(plain) ? "timing" : BINDINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}

// src/mutate/arid-calls.ts
var CALLBACK = /^(\w+\s*[=:]\s*)?((async|move|static)\s+)*((lambda|func|function|fn|delegate)\b|(\([^]*?\)|\w+)(\s*:[^=]+)?\s*(=>|->\s)|\||->|\[[&=\w, ]*\]\s*[({])/;
var HOLDS_CODE = /=>|\s->\s|\b(lambda|func|function)\b|\|\w*\|/;
var INNER_CALLBACK = /\)\s*(=>|->\s)|\(\w+\s*(=>|->\s)|\b(func|function)\s*\(|\(lambda\b/;
var hasCallback = (argument) => CALLBACK.test(argument) || INNER_CALLBACK.test(argument);
var FILLER = /^([\s{};:]|\.await\b|\b(await|void|defer|then|do|end)\b)*$/;
var CHANGES_STATE = /\+\+|--|<-|[^=!<>]=(?![=>~])|\b(await|yield)\b/;
var isOutput = (reason) => reason === "logging" || reason === "ignore-calls";
function readCall(text2, { start: start2, end, site }, judge9) {
  const list4 = site.parts.arguments;
  const callee = text2.slice(start2, list4?.startIndex ?? end);
  const name = callName(callee);
  const reason = judge9(name);
  if (!reason) return { start: start2, end, name, isIdle: false, regions: [] };
  const isLog = writesLog(name);
  const given = list4?.namedChildren ?? [];
  const values = given.filter((node) => isLog || !hasCallback(node.text));
  const hasBlock = list4 !== void 0 && /[^\s;)]/.test(text2.slice(list4.endIndex, end));
  const runsCode = HOLDS_CODE.test(callee) || !isLog && (hasBlock || values.length < given.length);
  const isIdle = !runsCode && !(reason === "logging" && doesMore(name));
  const spans = runsCode || !isOutput(reason) ? values.map(spanOf) : [{ start: start2 + 1, end }];
  return { start: start2, end, name, reason, isIdle, regions: spans.map((span) => ({ ...span, reason })) };
}
function holdsOnly(text2, outer, spans) {
  let done = outer.start;
  for (const { start: start2, end } of spans) {
    if (start2 > done && !FILLER.test(text2.slice(done, start2))) return false;
    done = Math.max(done, end);
  }
  return FILLER.test(text2.slice(done, outer.end));
}
function guardRegions({ text: text2, placed }, calls) {
  const output = calls.filter(({ isIdle, reason }) => isIdle && isOutput(reason));
  const [comments, conditions, guards] = [placed("comment"), placed("condition"), placed("guard")];
  const idle = /* @__PURE__ */ new Set();
  const regions = [];
  const isPure = (span) => within3(calls, span).every(({ name }) => onlyAsks(name));
  for (const guard of guards.toReversed()) {
    if (!guard.site.parts.then) continue;
    const then = spanOf(guard.site.parts.then);
    const logs = within3(output, then);
    const reason = logs[0]?.reason;
    if (!reason) continue;
    const head = then.start > guard.start ? { start: guard.start, end: then.start } : { start: then.end, end: guard.end };
    const [condition] = within3(conditions, head);
    const [asked] = condition ? within3(calls, condition) : [];
    const asksLevel = asked && contains(asked, condition) && asksLogLevel(asked.name);
    const inner = within3(guards, then).filter((each) => idle.has(each));
    const spans = [...logs, ...inner, ...within3(comments, then)].sort((a, b) => a.start - b.start);
    if (!holdsOnly(text2, then, spans)) {
      if (asksLevel) regions.push({ start: asked.start, end: asked.end, reason });
      continue;
    }
    const test = condition ?? head;
    const changes = (span) => CHANGES_STATE.test(text2.slice(span.start, span.end));
    const counts = !condition && /^\s*(for|foreach)\b/.test(text2.slice(head.start, head.end));
    if (!isPure(test) || !counts && changes(test)) continue;
    regions.push({ start: test.start, end: test.end, reason });
    if (isPure(head) && (counts || !changes(head))) idle.add(guard);
  }
  return regions;
}
function callRegions(file, judge9) {
  const calls = file.placed("invocation").map((call) => readCall(file.text, call, judge9));
  const idle = calls.filter(({ isIdle }) => isIdle);
  const statements2 = [...file.placed("call"), ...file.placed("raise"), ...file.placed("body")];
  const whole = statements2.flatMap(({ start: start2, end, site }) => {
    const inside = within3(idle, { start: start2, end });
    const reason = inside[0]?.reason;
    return reason && holdsOnly(file.text, { start: start2, end }, inside) ? [{ start: start2, end, reason, roles: [site.role] }] : [];
  });
  return [...calls.flatMap(({ regions }) => regions), ...whole, ...guardRegions(file, calls)];
}

// src/mutate/arid.ts
var UNITS = /\b(time\.\w+|(datetime\.)?timedelta|(Duration|TimeSpan)(\.|::)\w+|(milli)?seconds|minutes|hours)\b=?/g;
var isLiteral2 = (value) => /^[\s.*/+<()-]*$/.test(value.replace(UNITS, "").replace(/\b\d\w*/g, ""));
var HOLDS_LOGIC = /[<>=[{]|\s\?\s|\b(if|lambda|func|function)\b/;
function tuningRoles(reason, name, value) {
  if (reason === "flags") return ["string"];
  if (reason === "version") return /^\([\d\s,]+\)$/.test(value) ? ["number"] : ["string"];
  if (isLiteral2(value)) return ["number", "arithmetic"];
  if (HOLDS_LOGIC.test(value)) return [];
  if (isBackoff(name)) return ["number", "arithmetic", "callee"];
  return /(\|\||\?\?|\bor)\s*[\d_.]+$/.test(value) && !value.includes("(") ? ["number"] : [];
}
function bindingRegions({ text: text2, placed }) {
  return placed("binding").flatMap(({ start: start2, end, site: { parts } }) => {
    const name = parts.name ? text2.slice(parts.name.startIndex, parts.name.endIndex) : "";
    const reason = bindingReason(name);
    if (!reason) return [];
    return [{ start: start2, end, reason, roles: tuningRoles(reason, name, text2.slice(start2, end)) }];
  });
}
var SAYS_UNREACHABLE = /["'`](unreachable( code| branch| state)?|(this )?should (never|not) (happen|be reached|get here))[.!]?["'`]/i;
function unreachableRegions({ text: text2, placed }) {
  const panics = placed("call").filter(({ start: start2 }) => text2.startsWith("panic", start2));
  return [...placed("raise"), ...panics].filter(({ start: start2, end }) => SAYS_UNREACHABLE.test(text2.slice(start2, end))).map(({ start: start2, end }) => ({ start: start2, end, reason: "unreachable" }));
}
function aridity(text2, labels, language, ignoreCalls) {
  const byRole = /* @__PURE__ */ new Map();
  function placed(role) {
    const found = byRole.get(role) ?? labels.sites.filter((site) => site.role === role).map((site) => ({ ...spanOf(site.node), site }));
    byRole.set(role, found);
    return found;
  }
  const file = { text: text2, placed };
  const round = spansRound([
    ...labels.arid,
    ...callRegions(file, callJudge(language, ignoreCalls)),
    ...bindingRegions(file),
    ...unreachableRegions(file)
  ]);
  return ({ site, shown }) => round(shown).findLast(({ roles }) => roles?.includes(site.role) ?? true)?.reason;
}

// src/mutate/candidates.ts
var TOKEN_KINDS = [/[\p{ID_Continue}$]/u, /[-+*/<>=!&|]/];
function spaced(text2, edit) {
  const gap = (left = "", right = "") => TOKEN_KINDS.some((kind) => kind.test(left) && kind.test(right)) ? " " : "";
  const [before, after3] = [text2[edit.start - 1], text2[edit.end]];
  const padded2 = edit.text === "" ? gap(before, after3) : gap(before, edit.text[0]) + edit.text + gap(edit.text.at(-1), after3);
  return padded2 === edit.text ? edit : { ...edit, text: padded2 };
}
function propose(sites, code, operators) {
  const candidates = operators.flatMap(
    ({ name, rewrites }) => sites.flatMap(
      (site) => (rewrites[site.role]?.(site, code) ?? []).map(({ shown, written = shown }) => ({
        site,
        operator: name,
        shown,
        written: spaced(code.text, written)
      }))
    )
  );
  return candidates.sort((a, b) => a.shown.start - b.shown.start);
}

// src/mutate/describe.ts
var withPlainBreaks = (text2) => text2.replaceAll("\r\n", "\n");
function describe({ site, operator, shown }, text2, lines) {
  const [line, endLine] = [lines.lineAt(shown.start), lines.lineAt(shown.end)];
  const head = text2.slice(lines.startOf(line), shown.start);
  const tail = text2.slice(shown.end, lines.endOf(endLine));
  const original = withPlainBreaks(text2.slice(shown.start, shown.end));
  return {
    line,
    column: head.length + 1,
    endLine,
    endColumn: shown.end - lines.startOf(endLine) + 1,
    operator,
    original,
    mutated: withPlainBreaks(shown.text),
    function: functionName(site),
    before: head + original + tail,
    after: head + withPlainBreaks(spaced(text2, shown).text) + tail
  };
}

// src/mutate/sequences.ts
function sequenceOperations({ sites, sitesAt }) {
  const names2 = /* @__PURE__ */ new Map();
  for (const site of sites.filter(({ role }) => role === "sequenceName")) {
    const scope = enclosing(site, "function", "class");
    names2.set(scope, (names2.get(scope) ?? /* @__PURE__ */ new Set()).add(site.node.text));
  }
  const found = /* @__PURE__ */ new Set();
  function isSequence(operand, site) {
    if (!operand) return false;
    if (sitesAt(operand, "sequence").length > 0) return true;
    if (operand.childCount > 0) return sitesAt(operand, "arithmetic").some((s) => found.has(s));
    for (let scope = site.outer; scope; scope = scope.outer) {
      if (scope.role === "function" && names2.get(scope)?.has(operand.text)) return true;
    }
    return names2.get(void 0)?.has(operand.text) ?? false;
  }
  const operations = sites.filter(
    ({ role, parts }) => role === "arithmetic" && !parts.operator?.text.startsWith("-")
  );
  for (const site of operations.toReversed()) {
    if (isSequence(site.parts.left, site) || isSequence(site.parts.right, site)) found.add(site);
  }
  const isSum = ({ parts }) => parts.operator?.text === "+";
  for (const site of found) {
    const { left } = site.parts;
    const [inner] = left && isSum(site) ? sitesAt(left, "arithmetic") : [];
    if (inner && inner.node.id === left?.id && isSum(inner)) found.add(inner);
  }
  return found;
}

// src/mutate/filters.ts
var lineBreaks = (text2) => text2.split("\n").length;
function isEquivalent({ site: { role, parts } }) {
  if (role !== "arithmetic") return false;
  const neutral = /[*/]/.test(parts.operator?.text ?? "") ? /^\(?-?1(\.0*)?\)?$/ : /^0(\.0*)?$/;
  return neutral.test(parts.right?.text ?? "");
}
function duplicates({ text: text2 }) {
  const seen = /* @__PURE__ */ new Set();
  return ({ shown: { start: start2, end, text: mutated } }) => {
    while (mutated === "" && start2 > 0 && text2[start2 - 1] === text2[end - 1])
      [start2, end] = [start2 - 1, end - 1];
    const key = `${start2} ${end} ${mutated}`;
    return seen.size === seen.add(key).size;
  };
}
var FILTERS = {
  type: () => ({ site }) => enclosing(site, "type") !== void 0,
  test: () => ({ site }) => enclosing(site, "test") !== void 0,
  kept: ({ labels }) => ({ site, operator }) => labels.keeps(site.node, operator),
  unchanged: ({ text: text2 }) => ({ shown }) => text2.slice(shown.start, shown.end) === shown.text,
  equivalent: () => isEquivalent,
  "not a number": ({ labels }) => {
    const operations = sequenceOperations(labels);
    return ({ site }) => operations.has(site);
  },
  "moves lines": ({ text: text2 }) => ({ written }) => lineBreaks(text2.slice(written.start, written.end)) !== lineBreaks(written.text),
  "would not compile": ({ dialect }) => ({ site, shown }) => dialect.refuses?.(site, shown.text) ?? false,
  duplicate: duplicates
};
function objector(subject) {
  const filters = Object.entries(FILTERS).map(([reason, make2]) => ({
    reason,
    drops: make2(subject)
  }));
  return (candidate) => filters.find(({ drops }) => drops(candidate))?.reason;
}

// src/mutate/places.ts
var SITE = "probe.";
var ORDER = ["conditional", "static", "probe", "sealed"];
var depthOf = (label2) => ORDER.indexOf(label2.startsWith(SITE) ? "probe" : label2);
function isPlaceLabel(label2) {
  return depthOf(label2) >= 0;
}
function locator(places) {
  const placesRound = spansRound(
    places.toSorted((a, b) => depthOf(a.label) - depthOf(b.label) || b.rank - a.rank)
  );
  return (span) => {
    const round = placesRound(span);
    const region = round.find(({ label: label2 }) => label2 === "conditional");
    const outside = round.slice(round.findLastIndex(({ label: label2 }) => label2 === "sealed") + 1);
    const isStatic = round.some(({ label: label2 }) => label2 === "static");
    const site = isStatic ? void 0 : outside.find(({ label: label2 }) => label2.startsWith(SITE));
    return {
      ...site && {
        site: { start: site.start, end: site.end, form: site.label.slice(SITE.length) }
      },
      ...region && { conditional: { start: region.start, end: region.end } }
    };
  };
}

// src/mutate/labels.ts
var KNOWN = new Set(ROLES);
var REGIONS = ["test", "type", "class", "function", "loop", "switch"];
function nest(sites) {
  const spans = sites.map((site) => ({
    site,
    start: site.node.startIndex,
    end: site.node.endIndex,
    rank: REGIONS.includes(site.role) ? REGIONS.indexOf(site.role) : REGIONS.length
  }));
  spans.sort((a, b) => a.start - b.start || b.end - a.end || a.rank - b.rank);
  const open2 = [];
  return spans.map((span) => {
    while (open2.length > 0 && open2.at(-1).end <= span.start) open2.pop();
    span.site.outer = open2.at(-1)?.site;
    if (span.rank < REGIONS.length) open2.push(span);
    return span.site;
  });
}
function label(root, query9) {
  const byNode = /* @__PURE__ */ new Map();
  const arid = [];
  const kept = /* @__PURE__ */ new Set();
  const places = [];
  for (const { captures, patternIndex } of query9.matches(root)) {
    const main = captures.find(({ name }) => KNOWN.has(name));
    const parts = {};
    for (const { name, node } of captures) {
      if (name.startsWith("keep.")) kept.add(`${name} ${node.id}`);
      else if (name.startsWith("arid."))
        arid.push({ ...spanOf(node), reason: name.slice("arid.".length) });
      else if (isPlaceLabel(name)) {
        const { id, startIndex: start2, endIndex: end } = node;
        if (!node.isExtra) places.push({ id, start: start2, end, label: name, rank: patternIndex });
      } else if (name !== main?.name) parts[name] = node;
    }
    if (!main || main.name !== "comment" && captures.some(({ node }) => node.isExtra)) continue;
    const site = { role: main.name, node: main.node, parts, outer: void 0 };
    const others = byNode.get(main.node.id);
    if (others) others.push(site);
    else byNode.set(main.node.id, [site]);
  }
  const on = (node, role) => byNode.get(node.id)?.filter((site) => site.role === role) ?? [];
  return {
    sites: nest([...byNode.values()].flat()),
    arid,
    places: places.filter(
      ({ id, label: label2 }) => !label2.startsWith("probe.") || !kept.has(`keep.probe ${id}`)
    ),
    sitesAt(node, role) {
      let inner = node;
      for (let next; next = on(inner, "group")[0]?.parts.operand; ) inner = next;
      return on(inner, role);
    },
    keeps: (node, operator) => kept.has(`keep.${operator} ${node.id}`)
  };
}

// src/mutate/lines.ts
function indexLines(text2) {
  const starts = [0];
  for (const { index } of text2.matchAll(/\n/g)) starts.push(index + 1);
  return {
    count: starts.length,
    lineAt(offset) {
      let [low, high] = [0, starts.length];
      while (low < high) {
        const middle = low + high >>> 1;
        if (starts[middle] <= offset) low = middle + 1;
        else high = middle;
      }
      return low;
    },
    startOf: (line) => starts[line - 1] ?? text2.length,
    endOf(line) {
      const next = starts[line];
      if (next === void 0) return text2.length;
      return next - (text2[next - 2] === "\r" ? 2 : 1);
    }
  };
}

// src/mutate/syntax.ts
function batchesOf(candidates) {
  const batches = [];
  for (const candidate of candidates.toSorted((a, b) => a.written.start - b.written.start)) {
    const batch = batches.find((each) => each.at(-1).written.end < candidate.written.start);
    if (batch) batch.push(candidate);
    else batches.push([candidate]);
  }
  return batches;
}
function unparsable(grammar, file, errors, candidates) {
  function culprits(batch) {
    const edits = batch.map(({ written }) => written);
    if (grammar.errorsAfter(file, edits) <= errors) return [];
    if (batch.length === 1) return batch;
    const half = batch.length >>> 1;
    return [...culprits(batch.slice(0, half)), ...culprits(batch.slice(half))];
  }
  const isForced = ({ site, operator }) => operator === "branch" && site.role === "condition";
  const forced = new Map(candidates.filter(isForced).map((each) => [each.site, each]));
  const standIn = (each) => isForced(each) ? forced.get(each.site) : each;
  const broken = new Set(batchesOf([...new Set(candidates.map(standIn))]).flatMap(culprits));
  return new Set(candidates.filter((each) => broken.has(standIn(each))));
}

// src/mutate/unreadable.ts
var LONGEST_LINE = 2e3;
function unreadableLines(lines, errors) {
  const causes = /* @__PURE__ */ new Map();
  for (let line = 1; line <= lines.count; line += 1) {
    if (lines.endOf(line) - lines.startOf(line) > LONGEST_LINE) {
      causes.set(line, `line longer than ${LONGEST_LINE} characters`);
    }
  }
  for (const { start: start2, end } of errors) {
    const last = lines.lineAt(Math.max(start2, end - 1));
    for (let line = lines.lineAt(start2); line <= last; line += 1) {
      causes.set(line, "syntax that the parser does not know");
    }
  }
  return causes;
}
function stretchesOf(file, causes, wanted) {
  const stretches2 = [];
  let named = false;
  for (const [line, cause] of [...causes].sort(([a], [b]) => a - b)) {
    if (causes.get(line - 1) !== cause) named = false;
    if (named || !wanted(line)) continue;
    stretches2.push({ file, line, cause });
    named = true;
  }
  return stretches2;
}

// src/mutate/waivers.ts
var WAIVER = /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?:-(next-line|start|end))?(?![-\w])(.*)/g;
function waiversOf(sites, lines) {
  const reasons = /* @__PURE__ */ new Map();
  const unclosed = [];
  let open2;
  for (const { role, node } of sites) {
    if (role !== "comment") continue;
    for (const { index, 1: kind, 2: rest = "" } of node.text.matchAll(WAIVER)) {
      const line = lines.lineAt(node.startIndex + index);
      const reason = rest.replace(/\*\/$/, "").replace(/^[\s:,–—-]+/, "").trim();
      if (kind === void 0) reasons.set(line, reason);
      else if (kind === "next-line") reasons.set(lines.lineAt(node.endIndex - 1) + 1, reason);
      else if (kind === "start") {
        if (open2) unclosed.push(open2.line);
        open2 = { line, reason };
      } else if (open2) {
        for (let inside = open2.line; inside <= line; inside += 1) {
          if (!reasons.has(inside)) reasons.set(inside, open2.reason);
        }
        open2 = void 0;
      }
    }
  }
  return { reasons, unclosed: open2 ? [...unclosed, open2.line] : unclosed };
}

// src/mutate/plan.ts
var NOTHING = { mutants: [], filtered: [], notes: [], notAssessed: [] };
var LARGEST_FILE2 = 1e6;
var DEEPEST_NESTING = 500;
function planTree({ source, lines: changed }, { root, dialect, grammar }, { operators, ignoreCalls = [], explain: explain2 }) {
  const { path: path4, text: text2 } = source;
  const wanted = (line) => changed === "all" || changed.has(line);
  const lines = indexLines(text2);
  const errors = syntaxErrors(root);
  const unreadable = unreadableLines(lines, errors);
  const labels = label(root, grammar.query);
  function isTouched({ node }) {
    const last = lines.lineAt(node.endIndex);
    for (let line = lines.lineAt(node.startIndex); line <= last; line += 1) {
      if (wanted(line)) return true;
    }
    return false;
  }
  const sites = bearingOn(labels.sites, isTouched).filter(
    ({ node }) => !unreadable.has(lines.lineAt(node.startIndex)) && !(errors.length > 0 && node.hasError)
  );
  const objection = objector({ text: text2, dialect, labels });
  const arid = aridity(text2, labels, languageOf(path4) ?? {}, ignoreCalls);
  const dropped = /* @__PURE__ */ new Map();
  function passes(candidate) {
    const reason = objection(candidate) ?? arid(candidate);
    if (reason && explain2) dropped.set(candidate, reason);
    return !reason;
  }
  const code = { text: text2, spelling: dialect.spelling, sitesAt: labels.sitesAt };
  const all = propose(sites, code, OPERATORS).filter(passes);
  const identity = identities(text2, all);
  const isChosen = ({ shown, operator }) => {
    const line = lines.lineAt(shown.start);
    return wanted(line) && !unreadable.has(line) && (operators?.includes(operator) ?? true);
  };
  const chosen = all.filter(isChosen);
  const broken = unparsable(grammar, { root, text: text2, lines }, errors.length, chosen);
  const waivers = waiversOf(labels.sites, lines);
  const locate = locator(labels.places);
  const wholeFile = languageOf(path4)?.instrumentation.isConditional?.(source);
  const mutants = chosen.filter((candidate) => !broken.has(candidate)).map((candidate) => {
    const facts = describe(candidate, text2, lines);
    const waiver = waivers.reasons.get(facts.line);
    const {
      site: { node },
      written
    } = candidate;
    return {
      id: hash(`${path4}\0${identity.get(candidate)}`),
      file: path4,
      ...facts,
      edit: written,
      ...wholeFile && { conditional: { start: 0, end: text2.length } },
      ...locate({
        start: Math.min(node.startIndex, written.start),
        end: Math.max(node.endIndex, written.end)
      }),
      ...waiver !== void 0 && { waiver }
    };
  });
  const filtered = [...dropped].filter(([candidate]) => isChosen(candidate)).map(([candidate, reason]) => {
    const { line, column, operator, original, mutated } = describe(candidate, text2, lines);
    return { file: path4, line, column, operator, original, mutated, reason };
  });
  const notes = waivers.unclosed.map(
    (line) => `${path4}:${line}: this ignore-start waives nothing. Close it with "bugbait: ignore-end".`
  );
  return { mutants, filtered, notes, notAssessed: stretchesOf(path4, unreadable, wanted) };
}
async function planFile(file, options) {
  const { path: path4, text: text2 } = file.source;
  const refuse = (cause) => ({ ...NOTHING, notAssessed: [{ file: path4, cause }] });
  if (file.lines !== "all" && file.lines.size === 0) return NOTHING;
  const dialect = dialectOf(path4);
  if (!dialect) return refuse("no grammar for this language");
  if (text2.length > LARGEST_FILE2) {
    return refuse(`file longer than ${LARGEST_FILE2.toLocaleString("en-US")} characters`);
  }
  const grammar = await grammarOf(dialect);
  return grammar.withTree(
    text2,
    (root) => nestsDeeperThan(root, DEEPEST_NESTING) ? refuse(`syntax nested more than ${DEEPEST_NESTING} levels deep`) : planTree(file, { root, dialect, grammar }, options)
  );
}
async function planMutants(files, options = {}) {
  const plans = [];
  for (const file of files.toSorted((a, b) => a.source.path < b.source.path ? -1 : 1)) {
    plans.push(await planFile(file, options));
  }
  const mutants = plans.flatMap((plan) => plan.mutants);
  const taken = /* @__PURE__ */ new Set();
  for (const mutant of mutants) mutant.id = claimId(mutant.id, taken);
  return {
    mutants,
    notes: plans.flatMap((plan) => plan.notes),
    filtered: plans.flatMap((plan) => plan.filtered),
    notAssessed: plans.flatMap((plan) => plan.notAssessed)
  };
}

// src/mutate/select.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
import { posix as posix3 } from "node:path";
var PROGRAM4 = /\.(rs|java|kt|scala|groovy|swift|cs|fs|vb|c|h|cc|cpp|cxx|hh|hpp|mm?|cu|rb|php|pl|pm|lua|dart|exs?|erl|hs|ml|clj[cs]?|elm|jl|[rR]|zig|nim|cr|sol|pyx|coffee|vue|svelte|astro)$/;
var TEST_FILE_WITHOUT_GRAMMAR = /(^test_.*|^tests?|[._](tests?|spec)|[a-z\d](Tests?|Spec))\.\w+$/;
var TEST_FOLDER = /^(tests?|testdata|__(tests?|mocks|fixtures|snapshots)__|(unit|integration|e2e)[-_]tests?)$/i;
var TEST_FOLDER_OUTSIDE_CODE = /^(specs?|e2e|cypress)$/;
var CODE_FOLDER = /^(src|lib|app|internal|pkg|cmd)$/;
var VENDORED_FOLDER = /^(node_modules|bower_components|_?vendor(ed)?|third[-_]?party|site-packages|venv)$/;
var GENERATED_FOLDER = /^(generated|__generated__)$/;
var OUTPUT_FOLDER = /^dist$/;
var SIDE_FOLDER = /^(docs?|_?examples?|samples|demos?|bench(es|marks?)?)$/;
var TOP_FOLDER = /^build$/;
var HIDDEN = /^\.[^.]/;
var GENERATED_FILE = /[._]generated\./;
function outsideCode(folders) {
  const code = folders.findIndex((folder) => CODE_FOLDER.test(folder));
  return code === -1 ? folders : folders.slice(0, code);
}
function isTest(folders, name, language) {
  return (language?.testFiles ?? TEST_FILE_WITHOUT_GRAMMAR).test(name) || folders.some((folder) => TEST_FOLDER.test(folder) || language?.testFolders?.test(folder)) || outsideCode(folders).some((folder) => TEST_FOLDER_OUTSIDE_CODE.test(folder));
}
function defaultExclusions(folders, name, language) {
  const outside = outsideCode(folders);
  const rules = [
    [VENDORED_FOLDER, folders, "vendored"],
    [GENERATED_FOLDER, folders, "generated"],
    [language?.generatedFolders, folders, "generated"],
    [OUTPUT_FOLDER, outside, "generated"],
    [SIDE_FOLDER, outside, "example or documentation"],
    [TOP_FOLDER, folders.slice(0, 1), "generated"],
    [HIDDEN, [...folders, name], "tool configuration"],
    [GENERATED_FILE, [name], "generated"],
    [language?.generatedFiles, [name], name.includes(".min.") ? "minified" : "generated"],
    [language?.toolFiles, outside.length === folders.length ? [name] : [], "tool configuration"]
  ];
  return rules.flatMap(
    ([place, names2, reason]) => place && names2.some((each) => place.test(each)) ? [{ place, reason }] : []
  );
}
function compile(item, prefix) {
  const negated = /^!(?!\()/.test(item);
  const given = negated ? item.slice(1) : item;
  const glob = given.replace(/^\.?\//, "").replace(/\/+$/, "").replace(/^\.?$/, "**");
  const anywhere = !given.replace(/\/+$/, "").includes("/");
  const pattern = anywhere ? `**/${glob}` : glob;
  const readings = [pattern, pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, "[(]$1[)]")];
  const isMatch = (0, import_picomatch.default)(
    readings.flatMap((each) => [each, `${each}/**`]),
    { dot: true }
  );
  const names2 = (glob.startsWith(prefix) ? glob.slice(prefix.length) : glob).split(/[/{},]/);
  return {
    negated,
    matches: (path4) => isMatch(path4) || isMatch(path4.slice(prefix.length)),
    names: (place) => names2.some((name) => place.test(name))
  };
}
function holding(globs, path4) {
  const matching = globs.filter(({ matches }) => matches(path4));
  return matching.slice(matching.findLastIndex(({ negated }) => negated) + 1);
}
var isProgram = (path4) => languageOf(path4) !== void 0 || PROGRAM4.test(path4);
function pathObjector({
  include,
  exclude,
  directory
}) {
  const prefix = directory === "" ? "" : `${directory}/`;
  const includes = include.map((glob) => compile(glob, prefix));
  if (includes[0]?.negated) includes.unshift(compile("**", prefix));
  const excludes = exclude.map((glob) => compile(glob, prefix));
  return (path4) => {
    if (!isProgram(path4)) return void 0;
    if (!path4.startsWith(prefix)) return "outside the working directory";
    const language = languageOf(path4);
    const folders = path4.slice(prefix.length).split("/").slice(0, -1);
    const name = posix3.basename(path4);
    if (isTest(folders, name, language)) return "test";
    if (holding(excludes, path4).length > 0) return "excluded";
    const including = holding(includes, path4);
    if (includes.length > 0 && including.length === 0) return "not included";
    return defaultExclusions(folders, name, language).find(
      ({ place }) => !including.some(({ names: names2 }) => names2(place))
    )?.reason;
  };
}
function fileSelector(selection) {
  const objection = pathObjector(selection);
  return (path4) => {
    if (!isProgram(path4) || objection(path4)) return "skip";
    return languageOf(path4) ? "source" : "no-grammar";
  };
}

// src/report/wording.ts
function plural(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
var LONGEST_SNIPPET = 60;
function snippet(text2) {
  const characters = [...text2.replace(/\s+/g, " ").trim()];
  const fits = characters.length <= LONGEST_SNIPPET;
  return fits ? characters.join("") : `${characters.slice(0, LONGEST_SNIPPET - 1).join("")}\u2026`;
}
function describeEdit({ original, mutated }) {
  if (!mutated) return `\`${snippet(original)}\` removed`;
  return `\`${snippet(original)}\` -> \`${snippet(mutated)}\``;
}
function explain(row) {
  switch (row.status) {
    case "caught":
      return row.caughtBy && `by ${row.caughtBy}`;
    case "unreached":
      if (row.reason === "line-not-run") return "no test runs this code";
      return `no test loads this file: ${row.detail ?? "it has no test, or the tests use an installed copy or a stale build"}`;
    case "timeout":
      return row.reason === "memory" ? "hit the memory limit" : "hit the time limit";
    case "invalid":
      return row.detail;
    case "ignored":
      return row.reason;
    default:
      return void 0;
  }
}
var STRETCH_GAP = 5;
function stretches(rows) {
  const found = [];
  let open2;
  for (const row of rows) {
    if (row.status !== "unreached") {
      if (row.status !== "ignored" && open2 && row.line > open2.endLine) open2 = void 0;
      continue;
    }
    const { file, line, endLine, reason } = row;
    const sameFunction = row.function !== "" && row.function === open2?.rows.at(-1)?.function;
    if (open2?.file !== file || reason === "line-not-run" && !sameFunction && line - open2.endLine > STRETCH_GAP) {
      open2 = { file, line, endLine, reason, rows: [] };
      found.push(open2);
    }
    open2.rows.push(row);
    open2.endLine = Math.max(open2.endLine, endLine);
  }
  return found;
}
function percent(share) {
  return `${Math.floor(share * 1e3 + 1e-9) / 10}%`;
}
function voidSentence(report) {
  if (report.stopped === "cancelled") return "The run was cancelled, so it proves nothing.";
  if (report.stopped === "unrunnable") {
    return "The detected command can run none of the changed files: set cmd.";
  }
  return "Nothing was measured: no test judged a mutant.";
}
function headline(report) {
  const { caught, missed, unreached, skipped, score, policy } = report;
  if (report.result === "error") return `No verdict. ${report.message}`;
  if (report.mutants.length === 0 && !report.stopped) return report.message ?? "Nothing to mutate.";
  const judged = caught + missed + (policy.allowUnreached ? 0 : unreached);
  const sentences = judged > 0 ? [`${caught}/${judged} caught.`] : [];
  if (missed > 0) sentences.push(`${plural(missed, "bug")} your tests would not notice.`);
  if (unreached > 0) {
    sentences.push(`${plural(stretches(report.mutants).length, "place")} that no test runs.`);
  }
  if (policy.minScore !== void 0 && score !== null) {
    const relation = score < policy.minScore ? "is under" : "meets";
    sentences.push(
      `The score of ${percent(score)} ${relation} the ${percent(policy.minScore)} required.`
    );
  }
  if (isVoid(report, report.stopped)) sentences.push(voidSentence(report));
  else if (skipped > 0) {
    const limit = report.stopped === "budget" ? "budget" : "max";
    const remedy = policy.allowPartial ? "" : `: raise ${limit} or set allow-partial`;
    sentences.push(`${plural(skipped, "mutant")} untried${remedy}.`);
  } else if (judged === 0 && unreached === 0) sentences.push("No mutant counts towards a score.");
  else if (missed + unreached === 0) sentences.push("No bug got past your tests.");
  return sentences.join(" ");
}

// src/system/attributes.ts
var PATHS_AT_ONCE = 100;
async function attributesOf(root, paths, names2) {
  const found = new Map(paths.map((path4) => [path4, /* @__PURE__ */ new Map()]));
  for (let from = 0; from < paths.length; from += PATHS_AT_ONCE) {
    const some = paths.slice(from, from + PATHS_AT_ONCE);
    const fields = await gitFields(root, ["check-attr", "-z", ...names2, "--", ...some]);
    for (let at = 0; at < fields.length; at += 3) {
      const [path4 = "", name = "", value] = fields.slice(at, at + 3);
      if (value !== "unspecified")
        found.get(path4)?.set(name, value !== "unset" && value !== "false");
    }
  }
  return found;
}

// src/commands/survey.ts
async function survey({ root, directory }, options, readChange, note) {
  const selection = { include: options.include, exclude: options.exclude, directory };
  const select = fileSelector(selection);
  const change = await readChange(root, (path4) => select(path4) === "source");
  const notAssessed = [
    ...change.notAssessed,
    ...change.paths.filter((path4) => select(path4) === "no-grammar").map((file) => ({ file, cause: "bugbait has no grammar for its language" }))
  ];
  const objection = pathObjector(selection);
  const filtered = change.paths.flatMap((file) => {
    const reason = objection(file);
    return reason ? [{ file, reason }] : [];
  });
  const attributes = await attributesOf(
    root,
    change.files.map(({ path: path4 }) => path4),
    ["linguist-generated", "linguist-vendored"]
  );
  const files = change.files.flatMap(({ path: path4, lines }) => {
    if (lines.size === 0) return [];
    const source = readSource(root, path4);
    if ("cause" in source) {
      notAssessed.push(source);
      return [];
    }
    const reason = whyNotWritten(source, attributes.get(path4));
    if (reason) filtered.push({ file: path4, reason });
    return reason ? [] : [{ source, lines }];
  });
  const selectAll = fileSelector({ include: [], exclude: [], directory: "" });
  const leftOut = change.paths.filter(
    (path4) => selectAll(path4) === "source" && select(path4) === "skip"
  );
  const plan = await planMutants(files, {
    ignoreCalls: options.ignoreCalls,
    explain: options.list && options.all
  });
  for (const sentence of plan.notes) note(sentence);
  return {
    change,
    sources: new Map(files.map(({ source }) => [source.path, source])),
    mutants: plan.mutants,
    leftOut: leftOut.length,
    filtered: [...filtered, ...plan.filtered],
    notAssessed: [...notAssessed, ...plan.notAssessed]
  };
}
function whyNothing({ change, notAssessed, sources, leftOut }) {
  if (change.paths.length === 0) return "no file was added or edited";
  if (notAssessed.length > 0) return "the changed code could not be assessed";
  if (change.files.length === 0 && leftOut > 0) {
    return `include, exclude or working-directory left out ${plural(leftOut, "changed source file")}`;
  }
  if (change.files.length === 0)
    return "the change touches only tests, docs or other files that are not mutated";
  if (sources.size === 0 && change.files.some(({ lines }) => lines.size > 0))
    return "the changed source is generated, vendored or minified";
  return sources.size === 0 ? "no source line was added or edited" : "the changed lines hold no logic to plant a bug in";
}
function findingsOf(surveyed, judgement) {
  const { change } = surveyed;
  const mutants = surveyed.mutants.filter((mutant) => !judgement?.unassessed.has(mutant));
  const notAssessed = [...surveyed.notAssessed];
  for (const [{ file, line, conditional }, cause] of judgement?.unassessed ?? []) {
    if (notAssessed.some((entry) => entry.file === file && entry.cause === cause)) continue;
    notAssessed.push({ file, ...conditional && { line }, cause });
  }
  const maps = new Map(change.files.map(({ path: path4, toHeadLine }) => [path4, toHeadLine]));
  const headLine = (file, line) => maps.get(file)?.(line) ?? line;
  const rows = mutants.map((mutant) => {
    const { id, file, column, endColumn, operator, original, mutated, before, after: after3, waiver } = mutant;
    const line = headLine(file, mutant.line);
    const endLine = Math.max(line, headLine(file, mutant.endLine));
    const outcome = waiver === void 0 ? judgement?.outcomes.get(mutant) ?? { status: "untried" } : { status: "ignored", reason: waiver || void 0 };
    return {
      id,
      file,
      line,
      column,
      operator,
      original,
      mutated,
      ...outcome,
      endLine,
      endColumn,
      function: mutant.function,
      before,
      after: after3
    };
  });
  return {
    base: change.base,
    message: rows.length === 0 ? `Nothing to mutate: ${whyNothing({ ...surveyed, notAssessed })}.` : void 0,
    mutants: rows,
    notAssessed: notAssessed.map(
      (entry) => entry.line ? { ...entry, line: headLine(entry.file, entry.line) } : entry
    ),
    stopped: judgement?.stopped,
    notes: []
  };
}

// src/commands/check.ts
async function nameOtherCopies(root, { outcomes }) {
  const causes = /* @__PURE__ */ new Map();
  for (const [mutant, outcome] of outcomes) {
    if (outcome.status !== "unreached" || outcome.reason !== "file-not-loaded") continue;
    if (!causes.has(mutant.file)) causes.set(mutant.file, await findOtherCopy(root, mutant.file));
    outcomes.set(mutant, { ...outcome, detail: causes.get(mutant.file) });
  }
}
async function examine(surveyed, { repository, session, options, host }) {
  const mutants = surveyed.mutants.filter(({ waiver }) => waiver === void 0);
  if (mutants.length === 0) return findingsOf(surveyed);
  const targets = /* @__PURE__ */ new Map();
  for (const [path4, source] of surveyed.sources) targets.set(path4, await targetFor(source));
  const workspace = await openWorkspace(session, { isolate: options.isolate, note: host.note });
  const place = { root: workspace.root, directory: repository.directory };
  const groups = groupByCommand(mutants, { place, cmd: options.cmd, targets, host });
  const judgement = await judgeMutants({
    ...options,
    workspace,
    groups,
    targets,
    order: spreadOrder(mutants, options.seed),
    // The clock starts with the process.
    deadline: (options.budget ?? Infinity) * 1e3,
    host
  });
  await nameOtherCopies(repository.root, judgement);
  const ranNone = judgement.outcomes.size === 0 && judgement.unrunnable === true;
  if (!options.cmd && ranNone) judgement.stopped ??= "unrunnable";
  const command = options.cmd ?? groups.map((group) => group.command).join("\n");
  return { ...findingsOf(surveyed, judgement), command };
}
async function check(options, readChange, plainHost) {
  const host = noting(plainHost);
  let base = options.base;
  try {
    const repository = await openRepository(options.workingDirectory);
    const findings = await withSession(
      repository,
      async (session) => {
        const surveyed = await survey(repository, options, readChange, host.note);
        base = surveyed.change.base;
        return examine(surveyed, { repository, session, options, host });
      },
      host.note
    );
    const stopped = host.signal.aborted ? "cancelled" : findings.stopped;
    return buildReport({ ...findings, stopped, notes: host.notes }, options);
  } catch (error) {
    return { ...errorReport(error, base), notes: host.notes };
  }
}

// src/report/printable.ts
var CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function printable(text2) {
  return text2.replaceAll("\r\n", "\n").replace(CONTROL, "\uFFFD").replace(/^([^\S\n]*):(?=:)/gm, "$1\\:").replaceAll("##[", "#\\#[");
}
function printableLine(text2) {
  return printable(text2.replace(/[\r\n]+/g, " "));
}

// src/report/progress.ts
function describeTime(seconds) {
  if (seconds < 10) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function describeProgress({ done, total, secondsLeft }) {
  const left = secondsLeft === void 0 || done === total ? "" : `, about ${describeTime(secondsLeft)} left`;
  return `${done}/${total} mutants tried${left}`;
}

// src/commands/cancel.ts
function cancelOnSignals() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => controller.abort());
  }
  return controller.signal;
}

// src/commands/console.ts
var PLAIN_PROGRESS_MS = 1e4;
function wantsColor(stream) {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb";
}
function consoleHost() {
  const { stderr } = process;
  const redraws = stderr.isTTY && !process.env.CI && process.env.TERM !== "dumb";
  let shown = "";
  let lastPlain = -Infinity;
  function show(line) {
    if (shown || line) stderr.write(`\r${" ".repeat(shown.length)}\r${line}`);
    shown = line;
  }
  return {
    signal: cancelOnSignals(),
    log(line) {
      const progress = shown;
      show("");
      stderr.write(`${printableLine(line)}
`);
      show(progress);
    },
    progress(progress) {
      if (redraws) return show(describeProgress(progress));
      if (progress.done < progress.total && performance.now() - lastPlain < PLAIN_PROGRESS_MS)
        return;
      lastPlain = performance.now();
      stderr.write(`${describeProgress(progress)}
`);
    },
    close: () => show("")
  };
}

// src/commands/restore.ts
async function restoreRepository(repository, note) {
  if (!hasRunState(placeOf2(repository))) return { paths: [], conflicts: [] };
  return withSession(repository, async ({ restored }) => restored, note);
}
async function restore(workingDirectory) {
  const notes = [];
  const repository = await openRepository(workingDirectory);
  return { ...await restoreRepository(repository, (note) => notes.push(note)), notes };
}

// src/commands/list.ts
async function list3(options, readChange, plainHost) {
  const repository = await openRepository(options.workingDirectory);
  const { note, notes } = noting(plainHost);
  await restoreRepository(repository, note);
  const surveyed = await survey(repository, options, readChange, note);
  const findings = { ...findingsOf(surveyed), ...options.all && { filtered: surveyed.filtered } };
  return { ...buildReport({ ...findings, notes }, options), exitCode: 0 };
}

// src/report/annotations.ts
var WARNINGS_SHOWN = 10;
function groupRows(rows, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return [...groups.values()];
}
function annotationsOf(report) {
  const missed = report.mutants.filter((row) => row.status === "missed");
  const survivors = groupRows(missed, (row) => `${row.line}:${row.file}`).map((rows) => ({
    file: rows[0].file,
    line: rows[0].line,
    endLine: rows[0].line,
    title: `${plural(rows.length, "bug")} your tests would not notice`,
    message: rows.map((row) => [describeEdit(row), explain(row)].filter(Boolean).join(": ")).join("\n")
  }));
  const unreached = stretches(report.mutants).map(({ file, line, endLine, reason, rows }) => ({
    file,
    line,
    endLine: Math.max(line, endLine),
    title: reason === "file-not-loaded" ? "No test loads this file" : "No test runs this code",
    message: `${plural(rows.length, "bug")} here would go unnoticed. Add a test that runs this code.`
  }));
  return [...survivors, ...unreached];
}
function escapeData(text2) {
  return text2.replace(/[%\r\n]/g, encodeURIComponent);
}
function escapeProperty(text2) {
  return text2.replace(/[%\r\n:,]/g, encodeURIComponent);
}
function workflowCommands(report) {
  const annotations = annotationsOf(report);
  const lines = annotations.slice(0, WARNINGS_SHOWN).map(({ message, ...place }) => {
    const properties = Object.entries(place).map(
      ([name, value]) => `${name}=${escapeProperty(String(value))}`
    );
    return `::warning ${properties.join(",")}::${escapeData(message)}`;
  });
  const omitted = annotations.length - lines.length;
  if (omitted > 0) {
    lines.push(
      `::notice title=bugbait::A step can show ${WARNINGS_SHOWN} annotations. The log has the other ${omitted}.`
    );
  }
  return [...lines, ...failureCommand(report)];
}
function failureCommand(report) {
  return report.exitCode === 0 ? [] : [`::error title=bugbait::${escapeData(headline(report))}`];
}

// src/report/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var COLOURS = {
  caught: "green",
  missed: "red",
  unreached: "yellow",
  timeout: "magenta",
  invalid: "dim",
  ignored: "dim",
  untried: "dim"
};
var WIDEST_COLUMN = 56;
function rowLine(row) {
  const what = `${row.file}:${row.line}  ${describeEdit(row)}`;
  return { status: row.status, what, why: explain(row) };
}
function findingLines({ mutants }, all) {
  const rows = (...statuses) => statuses.flatMap((status) => mutants.filter((row) => row.status === status).map(rowLine));
  const unreached = stretches(mutants).map(({ file, line, endLine, rows: rows2 }) => {
    const place = `${file}:${line}${endLine > line ? `-${endLine}` : ""}`;
    const what = `${place}  ${plural(rows2.length, "mutant")}`;
    return { status: "unreached", what, why: rows2[0] && explain(rows2[0]) };
  });
  return [
    ...all ? rows("caught", "invalid", "untried") : [],
    ...rows("ignored", "timeout"),
    ...unreached,
    ...rows("missed")
  ];
}
function renderLines(lines, color) {
  const paint = import_picocolors.default.createColors(color);
  const widest = (texts) => texts.reduce((most, text2) => Math.max(most, text2.length), 0);
  const statusWidth = widest(lines.map(({ status }) => status));
  const whatWidth = Math.min(WIDEST_COLUMN, widest(lines.map(({ what }) => what)));
  return lines.map(({ status, what, why }) => {
    const label2 = paint[COLOURS[status]](status.toUpperCase().padEnd(statusWidth));
    if (!why) return `  ${label2}  ${printableLine(what)}`;
    return `  ${label2}  ${printableLine(what).padEnd(whatWidth)}  ${paint.dim(printableLine(why))}`;
  });
}
function notAssessedLines({ notAssessed }) {
  return notAssessed.map(
    ({ file, line, cause }) => printableLine(`  not assessed: ${file}${line ? `:${line}` : ""}: ${cause}`)
  );
}
function paragraphs(...groups) {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}
`;
}
function renderTerminal(report, { all, color }) {
  if (report.result === "error") {
    const output = report.output?.trim() ? [printable(report.output.trimEnd())] : [];
    return paragraphs(output, [printable(`error: ${report.message}`)]);
  }
  const aside = report.invalid > 0 && !all ? [`  ${plural(report.invalid, "mutant")} invalid, outside the score`] : [];
  return paragraphs(
    [...notAssessedLines(report), ...aside],
    renderLines(findingLines(report, all), color),
    [import_picocolors.default.createColors(color).bold(printableLine(headline(report)))]
  );
}
function filteredLines({ filtered = [] }) {
  return filtered.map(({ file, line, operator, original = "", mutated = "", reason }) => {
    const mutant = line ? `:${line}  ${operator}  ${describeEdit({ original, mutated })}` : "";
    return printableLine(`  skipped   ${file}${mutant}  (${reason})`);
  });
}
function renderList(report) {
  const lines = report.mutants.map((row) => {
    const waived = row.status === "ignored" ? `  (waived${row.reason ? `: ${row.reason}` : ""})` : "";
    return printableLine(
      `  ${row.id}  ${row.file}:${row.line}  ${row.operator}  ${describeEdit(row)}${waived}`
    );
  });
  const total = report.message ?? `${plural(lines.length, "mutant")}, none run.`;
  return paragraphs(notAssessedLines(report), filteredLines(report), lines, [printableLine(total)]);
}

// src/commands/report-files.ts
import { accessSync, constants as constants2, mkdirSync as mkdirSync3, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir as tmpdir3 } from "node:os";
import { join as join44, resolve as resolve9 } from "node:path";
function renderJson(report) {
  return `${JSON.stringify(report, null, 2)}
`;
}
function writing(work) {
  try {
    return work();
  } catch (error) {
    throw new UserError(
      `Could not write the report. Set report-dir to a folder that can be written. ${messageOf(error)}`
    );
  }
}
function prepareReportFolder(reportDir) {
  return writing(() => {
    const folder = reportDir ?? mkdtempSync(join44(process.env.RUNNER_TEMP || tmpdir3(), "bugbait-report-"));
    mkdirSync3(folder, { recursive: true });
    accessSync(folder, constants2.W_OK);
    return folder;
  });
}
function writeReportFiles(report, reportDir) {
  const path4 = resolve9(prepareReportFolder(reportDir), "report.json");
  writing(() => writeFileSync(path4, renderJson(report)));
  return path4;
}

// src/commands/print.ts
function printReport(report, { json, all = false, github, list: list4 }) {
  const { stdout, stderr } = process;
  if (report.result === "error") stderr.write(renderTerminal(report, { all, color: false }));
  if (json) stdout.write(renderJson(report));
  else if (report.result !== "error") {
    stdout.write(
      list4 ? renderList(report) : renderTerminal(report, { all, color: wantsColor(stdout) })
    );
  }
  if (github)
    for (const line of workflowCommands(report)) (json ? stderr : stdout).write(`${line}
`);
  process.exitCode = report.exitCode;
}

// src/commands/check-command.ts
var EXAMPLES = `
Examples:
  bugbait                                 check this branch, or the uncommitted work
  bugbait --base main --cmd "pytest -q"   name the base and the test command
  bugbait --list                          show the mutants and run nothing

Exit codes: 0 passed, 1 bugs got through, 2 set-up problem, 3 incomplete.`;
function defineCheck(program3) {
  addFlags(program3).addHelpText("after", EXAMPLES).action(async () => {
    const options = readFlags(program3);
    if (options.reportDir) prepareReportFolder(options.reportDir);
    const change = localChange(options.base);
    const host = consoleHost();
    const report = await (options.list ? list3(options, change, host) : check(options, change, host));
    host.close();
    if (options.reportDir) writeReportFiles(report, options.reportDir);
    printReport(report, options);
  });
}

// src/commands/restore-command.ts
function defineRestore(program3) {
  const command = program3.command("restore").description("Undo what a killed run left.");
  addFlags(command, ["workingDirectory", "json"]).action(async () => {
    cancelOnSignals();
    const options = readFlags(command);
    const { paths, conflicts, notes } = await restore(options.workingDirectory);
    const exitCode = conflicts.length > 0 ? 2 : 0;
    const lines = notes.length > 0 ? notes.map(printableLine) : ["Nothing to restore."];
    const json = { schema: 1, exitCode, restored: paths, conflicts, notes };
    process.stdout.write(`${options.json ? JSON.stringify(json, null, 2) : lines.join("\n")}
`);
    process.exitCode = exitCode;
  });
}

// src/model/version.ts
var VERSION = "0.1.0";

// src/cli.ts
var program2 = new Command("bugbait").description("Plants small bugs in the changed lines and reports the ones your tests miss.").version(VERSION).enablePositionalOptions().configureOutput({ outputError: () => void 0 }).exitOverride();
for (const define of [defineCheck, defineRestore]) define(program2);
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => void 0);
function usageError({ message }) {
  return new UserError(`${message.replace(/^error: |\.$/g, "")}. See bugbait --help.`);
}
program2.parseAsync().catch((error) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const report = errorReport(error instanceof CommanderError ? usageError(error) : error);
  const given = (flag2) => process.argv.includes(flag2);
  printReport(report, { json: given("--json"), github: given("--github") });
});
