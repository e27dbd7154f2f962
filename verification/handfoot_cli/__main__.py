from handfoot_cli import main

main()
