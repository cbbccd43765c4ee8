## Escribe un agente

write-agent = Escribe un agente
