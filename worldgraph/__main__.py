from worldgraph.cli import main

main()
