levels-cannot-write = Recreo escribe los niveles como .ron o .json, y las partidas de Hex también como .sgf
levels-bad-json = esto no es un nivel en JSON: { $cause }
profile-damaged = arregla o borra este archivo; hasta entonces no se guardan los ajustes ni los resultados
profile-no-home = no hay carpeta personal donde guardarlo; define RECREO_HOME
