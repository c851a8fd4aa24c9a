from tui_tutor.cli import main

main()
