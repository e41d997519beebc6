import ficha_sdk as ficha


class MyBot(ficha.Bot):
    id = "my-game"
    title = "My game"
    game = "its-game"

    # view.board has rows of tile ids. Each of view.moves has a label and its cells.
    def choose(self, view: ficha.Sight) -> ficha.Offer:
        return self.dice.choose(view.moves)


ficha.export_bot(MyBot)
