def alphabeta(node):
    stack, value = [[node, iter(node.children), -1e9, 1e9]], None
    while stack:
        frame = stack[-1]
        node, children, alpha, beta = frame
        if value is not None:
            frame[2:] = alpha, beta = (max(alpha, value), beta) if node.is_max else (alpha, min(beta, value))
        child = next(children, None) if alpha < beta else None
        if child is None:
            stack.pop()
            value = alpha if node.is_max else beta
        elif child.children:
            stack.append([child, iter(child.children), alpha, beta])
            value = None
        else:
            value = child.score()
    return value
