## Los puestos de un archivo

seat-fault = Puesto { $number }: { $cause }.
seat-over-limit = `{ $seat }` puede gastar más de 1 GB o de un minuto por jugada, y se limita a eso salvo que quien juega lo permita
seat-no-model = no existe el archivo `{ $model }`
seat-too-many = El archivo trae { $found } puestos, y el juego tiene { $seats }.
seat-question = Este archivo pone a jugar a { $seats }, que puede gastar más de 1 GB o de un minuto por jugada.
    .title = Un agente exigente
    .typed = ¿Lo permites? (s/n)
    .hold = Mantener los límites
    .allow = Permitirlo
    .held = Se le aplican esos límites. Para quitarlos, nombra al agente con --first, --second o --agent.
limit-text = este texto supera el límite de { $most } caracteres
limit-options = un agente admite como mucho { $most } opciones

## Parar antes de tiempo

label-warning = aviso
cli-interrupted = Se paró antes de terminar: estos son los resultados hasta ahora.
htp-cannot-swap = `{ $program }` rechaza el intercambio, así que no puede jugar con swap=true: { $cause }
