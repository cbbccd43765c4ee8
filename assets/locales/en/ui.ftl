ui-other-line = Other line
