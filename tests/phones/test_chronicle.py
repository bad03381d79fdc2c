"""The exported chronicle, read on a phone."""

from companion.chronicle import export_text
from tests.support.browser import SMALLEST
from tests.support.posters import finished_match

WIDTHS = "(parts) => parts.map((part) => part.getBoundingClientRect().width)"


async def test_the_prose_has_the_width_of_the_page_and_its_margin_goes_below(night, chromium):
    with night.campaign() as campaign:
        finished_match(campaign)
        page = export_text(campaign, "html")
    width, height = SMALLEST
    tab = await chromium.new_page(viewport={"width": width, "height": height})
    await tab.set_content(page)

    prose = await tab.locator(".telling :is(.opening, .turning)").evaluate_all(WIDTHS)
    margins = await tab.locator(".margin").evaluate_all(WIDTHS)
    await tab.close()

    assert len(prose) == 3 and min(prose) > width / 2
    assert min(margins) > width * 0.7
