from ..picture import Picture


class SquarePicture(Picture):
    def move_at(self, key):
        row, column = divmod(key, 9)
        return 4 * row + column if column < 4 else 16

    def keys_of(self, move):
        return self.keys_of_all([move])

    def keys_of_all(self, cells):
        return [cell // 4 * 9 + cell % 4 for cell in cells]

    def draw_mark(self, canvas, move, player):
        super().draw_mark(canvas, self.keys_of(move)[0], player)


PICTURE = SquarePicture()
