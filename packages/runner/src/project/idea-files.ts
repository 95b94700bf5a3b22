// What IntelliJ and PyCharm need to open a project. It is all in a hidden folder, and so is no part of a player.
import { DEBUG_PORT } from '../languages/java/java.js';
import type { StarterLanguage } from './starter-language.js';

/** These hold other copies of the starter and the types. */
const EXCLUDED = ['.ludus', 'ludus-tools', 'ludus-replays', 'ludus-tuning'];

/** `command` is how the student runs Ludus. */
export function ideaFiles(language: StarterLanguage, command: string): Record<string, string> {
  if (language !== 'python' && language !== 'java') return {};
  const isJava = language === 'java';
  return {
    '.idea/modules.xml': MODULES,
    '.idea/player.iml': moduleFile(isJava),
    '.idea/runConfigurations/Check.xml': inTerminal('Check', `${command} check`),
    '.idea/runConfigurations/Studio.xml': inTerminal('Studio', `${command} studio`),
    ...(isJava && { '.idea/runConfigurations/Attach_to_Ludus.xml': ATTACH }),
  };
}

const MODULES = `<?xml version="1.0" encoding="UTF-8"?>
<project version="4">
  <component name="ProjectModuleManager">
    <modules>
      <module fileurl="file://$PROJECT_DIR$/.idea/player.iml" filepath="$PROJECT_DIR$/.idea/player.iml" />
    </modules>
  </component>
</project>
`;

const ATTACH = configuration('Attach to Ludus', 'Remote', {
  USE_SOCKET_TRANSPORT: 'true',
  SERVER_MODE: 'false',
  HOST: '127.0.0.1',
  PORT: String(DEBUG_PORT),
});

/** IntelliJ copies every other file to where it compiles, so that place has to be hidden too. */
function moduleFile(isJava: boolean): string {
  const output = isJava ? '\n    <output url="file://$MODULE_DIR$/.idea/out" />' : '';
  const excluded = [...EXCLUDED, ...(isJava ? ['.idea'] : [])];
  return `<?xml version="1.0" encoding="UTF-8"?>
<module type="${isJava ? 'JAVA' : 'PYTHON'}_MODULE" version="4">
  <component name="NewModuleRootManager">${output}
    <content url="file://$MODULE_DIR$">
      <sourceFolder url="file://$MODULE_DIR$" isTestSource="false" />
${excluded.map((name) => `      <excludeFolder url="file://$MODULE_DIR$/${name}" />`).join('\n')}
    </content>
    <orderEntry type="inheritedJdk" />
    <orderEntry type="sourceFolder" forTests="false" />
  </component>
</module>
`;
}

function inTerminal(name: string, line: string): string {
  return configuration(name, 'ShConfigurationType', {
    SCRIPT_TEXT: line,
    SCRIPT_WORKING_DIRECTORY: '$PROJECT_DIR$',
    EXECUTE_IN_TERMINAL: 'true',
    EXECUTE_SCRIPT_FILE: 'false',
  });
}

function configuration(name: string, type: string, options: Readonly<Record<string, string>>): string {
  const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const lines = Object.entries(options).map(([key, value]) => `    <option name="${key}" value="${escape(value)}" />`);
  return `<component name="ProjectRunConfigurationManager">
  <configuration default="false" name="${name}" type="${type}">
${lines.join('\n')}
    <method v="2" />
  </configuration>
</component>
`;
}
