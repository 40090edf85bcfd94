"""What worker processes do. Arguments and results are plain values, since they cross a pipe."""
