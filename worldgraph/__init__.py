"""Robot-simulation worlds as knowledge graphs."""
