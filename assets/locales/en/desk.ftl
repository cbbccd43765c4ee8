## Write an agent

write-agent = Write an agent
