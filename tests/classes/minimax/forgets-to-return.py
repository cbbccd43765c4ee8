def choose(game):
    print("<script>thinking</script>")
