# Turns the output of `carom --help` into the man page. Set `version` with -v.
function escaped(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  return (text ~ /^[.']/ ? "\\&" : "") text
}
function entry(term, meaning) {
  print ".TP\n\\fB" escaped(term) "\\fR"
  if (meaning != "") print escaped(meaning)
}

NR == 1 {
  sub(/^Carom, /, ""); sub(/\.$/, "")
  print ".TH CAROM 6 \"\" \"Carom " version "\"\n.SH NAME\ncarom \\- " escaped($0)
  print ".SH SYNOPSIS\n\\fBcarom\\fR [\\fIcommand\\fR] [\\fIfile\\fR] [\\fIoption\\fR...]\n.SH DESCRIPTION"
  print "Bank balls off angled walls into targets.\nWith no arguments, the game opens at its title."
  next
}
/^$/ { is_prose = 0; next }
/^Exit status: / { print ".SH EXIT STATUS\n" escaped(substr($0, 14)); is_prose = 1; next }
/^   / { sub(/^ +/, ""); print escaped($0); next }
/^  / { split(substr($0, 3), columns, /  +/); entry(columns[1], columns[2]); is_prose = 0; next }
{ print (is_prose ? "" : ".PP\n") escaped($0); is_prose = 1 }

END {
  if (NR == 0) exit 1
  print ".SH FILES"
  entry("../share/carom/game/", "the game's levels and assets, from the folder that the program is in")
  entry("../share/doc/carom/README.md", "the start of the full manual, likewise")
  entry("$XDG_CONFIG_HOME/carom/config.yaml", "your settings")
  entry("$XDG_DATA_HOME/carom/", "your levels and replays")
}
