from pinewilt.cli import main

main()
