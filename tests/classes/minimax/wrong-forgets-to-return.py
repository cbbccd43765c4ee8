"""Is told: it returned None"""


def choose(game):
    print("<script>thinking</script>")
