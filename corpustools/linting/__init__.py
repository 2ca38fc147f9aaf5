"""The linter. Rules find hits in batches, `running` turns them into findings, and the CLI prints those."""
