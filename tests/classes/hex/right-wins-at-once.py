from right import *


class SmartPlayer(Player):
    def play(self, board):
        for cell in board.get_possible_moves():
            trial = board.clone()
            if trial.place_piece(*cell, self.player_id) and trial.check_connection(self.player_id):
                return cell
        return best_cell(board.board, self.player_id)
