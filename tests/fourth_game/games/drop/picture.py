from ..square.picture import SquarePicture


class DropPicture(SquarePicture):
    def move_at(self, key):
        return key % 9

    def draw(self, canvas, game):
        for cell in game.landed:
            self.draw_mark(canvas, cell, game.cells[cell])


PICTURE = DropPicture()
