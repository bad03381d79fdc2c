"""The full check of a campaign."""

from companion.store.campaign import Campaign
from companion.table.table import Table, heir


def verify(campaign: Campaign) -> None:
    """Raise at the first thing that is wrong: a page, a reference, or anything that won't load."""
    campaign.file.check_pages()
    campaign.players()
    campaign.maps.verify()
    for game in campaign.games():
        table = Table.open(campaign, game.number)
        heir(campaign, table.game, table.state.seats)
        table.writings.verify()
        for step in table.kept_steps():
            table.state_at(step)
        table.told.occasions()
        journal = table.journal(secrets=True)
        steps = sorted({told.step for told in journal.latest()})
        if steps != list(range(len(steps))) or len(steps) != table.state.step + 1:
            raise campaign.file.damaged(f"part of the journal of game {game.number} is missing")
