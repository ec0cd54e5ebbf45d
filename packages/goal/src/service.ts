/** As in Erlang's OTP: always started again, only after a failure, or never. */
export const RESTART_TYPES = ['permanent', 'transient', 'temporary'] as const;
export type RestartType = (typeof RESTART_TYPES)[number];

/** What a service manager needs to keep the runner itself alive. Intentional stops exit with 0, and stay stopped. */
export interface Service {
  name: string;
  /** The program and its arguments. */
  command: string[];
  workingDirectory: string;
  /** A service starts with a bare PATH, which would lack the agent. */
  path: string;
  restart: RestartType;
}

export const SERVICE_FILES = { systemd: systemdUnit, launchd: launchdAgent };

function systemdUnit({ name, command, workingDirectory, path, restart }: Service): string {
  const literal = (text: string): string => text.replaceAll('%', '%%');
  const quoted = (text: string): string => JSON.stringify(literal(text));
  const word = (text: string): string => quoted(text.split('$').join('$$'));
  return `# Save as ~/.config/systemd/user/goal-${name}.service, then:
#   systemctl --user enable --now goal-${name}
#   loginctl enable-linger    (to outlive your login)
[Unit]
Description=agent-board goal ${name}

[Service]
ExecStart=${command.map(word).join(' ')}
WorkingDirectory=${literal(workingDirectory)}
Environment=${quoted(`PATH=${path}`)}
# For the model's key and AGENT_BOARD_SLACK_WEBHOOK.
EnvironmentFile=-%h/.config/agent-board/goal.env
Restart=${restart === 'temporary' ? 'no' : 'on-failure'}
RestartSec=30
RestartPreventExitStatus=2
SuccessExitStatus=130
KillMode=mixed

[Install]
WantedBy=default.target`;
}

function launchdAgent({ name, command, workingDirectory, path, restart }: Service): string {
  const string = (text: string): string =>
    `<string>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</string>`;
  const label = `com.user.goal-${name}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<!-- Save as ~/Library/LaunchAgents/${label}.plist, then pass that path to "launchctl load". -->
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key>
  <array>
    ${command.map(string).join('\n    ')}
  </array>
  <key>WorkingDirectory</key>${string(workingDirectory)}
  <key>EnvironmentVariables</key>
  <dict><key>PATH</key>${string(path)}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key>
  ${restart === 'temporary' ? '<false/>' : '<dict><key>SuccessfulExit</key><false/></dict>'}
  <key>ThrottleInterval</key><integer>30</integer>
</dict>
</plist>`;
}
