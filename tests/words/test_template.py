import pytest

from tools import catalogue


def test_the_template_has_every_text():
    assert catalogue.FILE.read_text("utf-8") == catalogue.template(), (
        "run python -m tools.catalogue"
    )


def test_a_call_in_the_gaps_of_another_is_extracted(tmp_path):
    script = tmp_path / "page.js"
    script.write_text(
        """t("Won in {moves}", { moves: `${tn('A "move"', "Moves", n)}` }); at("x")"""
    )
    assert list(catalogue.in_script(script)) == ["Won in {moves}", ('A "move"', "Moves")]


@pytest.mark.parametrize("call", ["t(english)", "t(`A`)", 't("A" + b)', 'tn("A", many, 2)'])
def test_english_that_is_not_plainly_in_the_call_is_refused(tmp_path, call):
    script = tmp_path / "page.js"
    script.write_text(call)
    with pytest.raises(ValueError, match="no plain string"):
        list(catalogue.in_script(script))
