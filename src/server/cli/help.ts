import { COMMANDS, type Command } from './commands.ts';

const HELP = ['-h, --help', 'Show this help.'];

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left = '']) => left.length)) + 2;
  const indent = `\n${' '.repeat(width + 2)}`;
  return rows.map(([left = '', right = '']) => `  ${left.padEnd(width)}${right.replaceAll('\n', indent)}`).join('\n');
}

function synopsis(name: string, { argument }: Command): string {
  if (!argument) return name;
  return `${name} ${argument.isRequired ? argument.name : `[${argument.name}]`}`;
}

export function generalHelp(): string {
  return `Usage: tributary [COMMAND] [OPTIONS]

Commands:
${columns(Object.entries(COMMANDS).map(([name, command]) => [synopsis(name, command), command.summary]))}

Options:
${columns([
  ['-h, --help', 'Show this help, or after a command its own.'],
  ['-v, --version', 'Show the version.'],
])}

Settings come from the environment, or from a .env file in the current folder.`;
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(command.flags ?? {}).map(([flag, meaning]) => [`--${flag}`, meaning]);
  return `Usage: tributary ${synopsis(name, command)} [OPTIONS]

${command.summary}.

${command.details}

Options:
${columns([...flags, HELP])}`;
}
