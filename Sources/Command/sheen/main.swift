import SheenCLI

CommandTable.sheen.main()
