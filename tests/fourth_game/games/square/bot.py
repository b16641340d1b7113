def think(search):
    yield
    search.move = search.legal[-1]


analyse = think
