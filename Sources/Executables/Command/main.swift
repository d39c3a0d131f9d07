import LabelCommands

runCommandLine()
