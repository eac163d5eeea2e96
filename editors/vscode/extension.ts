// Starts `entente lsp`, and starts it again when its settings change.
import { type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}

export async function activate(context: ExtensionContext): Promise<void> {
  const files = workspace.createFileSystemWatcher("**/*.{rules,test,xml,json}");
  const start = async (): Promise<void> => {
    await deactivate();
    const settings = workspace.getConfiguration("entente");
    const command = settings.get("program", "entente");
    client = new LanguageClient(
      "entente",
      "Entente",
      { command, args: ["lsp"] },
      {
        documentSelector: [
          { scheme: "file", language: "entente" },
          { scheme: "file", pattern: "**/*.xml" },
          { scheme: "file", pattern: "**/text/*.json" },
        ],
        initializationOptions: { rules: settings.get("rules", []) },
        synchronize: { fileEvents: files },
      },
    );
    await client.start().catch(() => {
      window.showErrorMessage(`'${command}' could not be started. Set entente.program to where it is.`);
    });
  };
  context.subscriptions.push(
    files,
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("entente") && start()),
  );
  await start();
}
