## An assignment's support files

support-outside = un archivo de apoyo debe estar en la carpeta de la tarea, o en una carpeta dentro de ella
support-is-handed-in = este es el archivo que entregan los estudiantes, así que no puede ser también de apoyo
assignment-copy = La tarea es { $file }.

## Work that needs a person

class-nothing-handed-in = no se entregó nada
class-no-python = no hay ningún archivo .py, cuaderno ni zip entre lo entregado: { $found }
class-not-code = no es texto sin formato ni un cuaderno que se pueda leer
class-too-many-own-files = la entrega tiene más de { $most } archivos
class-which-file = no está claro qué archivo ejecutar como { $wanted }: { $found }
class-cannot-confine = este sistema no puede aislar las entregas: hace falta Linux 5.13 o posterior, con Landlock. Con --unconfined se ejecutan con tus permisos, y podrían leer tus archivos o usar la red, así que úsalo solo en un contenedor o con una cuenta aparte
grade-needs-root = este sistema no puede aislar la entrega, y el usuario `nobody` no puede iniciar este Python, así que se ejecutaría como root. Indica en RECREO_PYTHON uno que todos puedan usar, como /usr/bin/python3
grade-as-root = El archivo se ejecuta como root: este sistema no puede aislarlo, y el usuario `nobody` no puede iniciar este Python.
class-byes = Al ser impares, en cada ronda descansa un estudiante, que recibe los puntos de ganarla si su archivo carga:

## Grades

grade-ran = Se ejecutó { $functions } de { $file }.
grade-ran-nothing = No se pudo llamar a nada de { $file }.
grade-needs-person = Sin nota, hasta que lo revise una persona:
grade-no-mark = sin nota
grade-not-reached = El tiempo del corrector se agotó antes de terminar esta pregunta.
grade-out-of-date = calificado con una versión anterior de la tarea

## Moodle and Gradescope

worksheet-no-column = no tiene la columna «{ $spanish }» ni «{ $english }». Descarga la hoja de calificaciones con Moodle en español o en inglés, de una tarea que se califique con puntos
worksheet-bad-row = la línea { $line } no tiene una celda por cada encabezado
worksheet-bad-cell = línea { $line }: «{ $text }» no es lo que Moodle escribe bajo «{ $column }»
worksheet-wrote = Se han escrito { $sheet }, con { $grades ->
        [one] 1 nota
       *[other] { $grades } notas
    }, y { $feedback }. Sube los dos a Moodle.
worksheet-no-row = { $student } no tiene fila en la hoja de calificaciones.
gradescope-needs-linux = Gradescope usa Linux en x86-64, y este no es el ejecutable de Recreo para ese sistema. Indícalo con --executable
