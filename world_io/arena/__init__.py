"""Arena's own files and folders: layouts, scenarios, agent types and maps."""
