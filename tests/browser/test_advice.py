from playwright.sync_api import expect


def test_the_advice_is_for_the_rules_on_the_table(sit_down):
    page = sit_down("game: forty-thieves\ndeal: 2").choose("How to play well").page
    expect(page.locator("#advice-title")).to_have_text("How to play Forty Thieves well")
    expect(page.locator("#advice dd").first).to_contain_text("Wins 10% with this, and 5% without")
    expect(page.locator("#advice")).not_to_contain_text("Keep the cells free")
