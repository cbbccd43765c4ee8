levels-cannot-write = Recreo writes levels as .ron or .json, and Hex games as .sgf too
levels-bad-json = this is not a level in JSON: { $cause }
profile-damaged = mend or delete this file; until then, settings and results are not saved
profile-no-home = there is no home folder to keep it in; set RECREO_HOME
