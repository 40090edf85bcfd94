"""Reading and writing bytes safely, whatever they hold."""
