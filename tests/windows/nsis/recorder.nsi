# Writes down its command line in C:\recorded.txt, and exits with STATUS.
SilentInstall silent
Section
  FileOpen $0 C:\recorded.txt w
  FileWriteUTF16LE $0 $CMDLINE
  SetErrorLevel ${STATUS}
SectionEnd
