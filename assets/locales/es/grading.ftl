## An assignment's support files

support-outside = un archivo de apoyo debe estar en la carpeta de la práctica, o en una carpeta dentro de ella
support-is-handed-in = este es el archivo que entregan los estudiantes, así que no puede ser también de apoyo
