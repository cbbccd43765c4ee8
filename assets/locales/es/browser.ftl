# Links, and the game in a page.

link-name = enlace
link-share = Compartir
link-copied = Enlace a este momento copiado.
    .without-address = Enlace copiado: pégalo en cualquier Recreo. Para que se abra en un navegador, pon la dirección de una página en Ajustes.
    .without-files = Enlace copiado. No incluye tus imágenes, modelos ni programas.
link-address = Dirección de los enlaces
    .help = La página donde está publicado Recreo. Los enlaces que compartas se abrirán allí.
link-damaged = está cortado o dañado. Cópialo entero o vuelve a pedirlo
link-newer = tiene el formato { $format }, de un Recreo más reciente. Actualiza el tuyo para abrirlo
link-too-large = En un enlace caben como mucho { $characters } caracteres, o { $megabytes } MB sin comprimir. Envía esta partida como archivo.

browser-store-full = el almacenamiento de este navegador está lleno. En Ajustes, exporta tu trabajo y descarta lo que ya no necesites
browser-store-blocked = este navegador no deja que la página guarde nada. Permite los datos del sitio o descarga tu trabajo
browser-no-programs = Un navegador no puede ejecutar otros programas. Hace falta Recreo de escritorio.
browser-no-large-tables = Las tablas grandes no caben en un navegador. Hace falta Recreo de escritorio.
browser-keep = Guardar aquí
    .help = Lo que guardes aparecerá entre los niveles, solo en este navegador. Si lo descargas, tendrás tu propio archivo.
browser-replace = Sustituir el guardado
browser-download = Descargar
browser-kept = Guardados en este navegador
browser-delete = Borrar
    .sure = Borrar para siempre
