import ficha_sdk as ficha


class MyGame(ficha.SimpleGame):
    id = "my-game"
    title = "My game"
    pictures = {  # A letter is a pixel: c is cyan, y yellow, r red and k black.
        "hero": ["..ccc..", ".ccccc.", "cckckcc", "ccccccc", "ckccckc", ".ckkkc.", ".C...C."],
        "coin": [".......", "..yyy..", ".yywyy.", ".yywyY.", ".yyyyY.", "..yYY..", "......."],
        "mine": ["...r...", ".r.r.r.", "..rrr..", "rrrkrrr", "..rrr..", ".r.r.r.", "...r..."],
    }
    glyphs = {"hero": "☻", "coin": "●", "mine": "☼"}  # For terminals with no pictures.
    sounds = {"coin": "E5:60 B5:120"}  # Notes, each with its milliseconds.

    def __init__(self, setup: ficha.Setup) -> None:
        super().__init__(setup)
        self.drop("hero", "coin")  # Each lands in a random empty cell of the board.
        self.say(("Collect coins. Keep off the mines.", "Recoja monedas y evite las minas."))

    def press(self, key: str) -> None:  # The key is "up", "down", "left", "right" or "space".
        found = self.move("hero", key)
        if found == "mine":
            self.lose()
        if found == "coin":
            self.play("coin")
            self.score += 1
            self.drop("coin", "mine")


ficha.export_game(MyGame)
