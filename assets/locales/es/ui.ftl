ui-other-line = Otra línea
