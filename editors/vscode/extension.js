const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async (context) => {
  const command = workspace.getConfiguration("petals").get("command");
  const fileEvents = workspace.createFileSystemWatcher("**/{kb,rules,corpus,media}/**");
  context.subscriptions.push(fileEvents);
  // The server leaves alone any YAML file that is no part of a curriculum.
  const documentSelector = ["file", "untitled"].flatMap((scheme) =>
    ["petals", "yaml"].map((language) => ({ scheme, language })),
  );
  const options = { documentSelector, synchronize: { fileEvents } };
  client = new LanguageClient("petals", "petals-dsl", { command, args: ["lsp"] }, options);
  try {
    await client.start();
  } catch {
    window.showErrorMessage(`"${command}" did not start. In Settings, give its whole path as "Petals: Command".`);
  }
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
