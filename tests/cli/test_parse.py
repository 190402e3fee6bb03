from click.testing import CliRunner

from petals_dsl.cli import cli


def run(path, content):
    path.write_text(content, encoding="utf-8")
    return CliRunner().invoke(cli, ["parse", str(path)])


def test_text_becomes_conllu(tmp_path):
    assert run(tmp_path / "essay.txt", "She sings.").output == (
        "# newdoc\n# sent_id = 1\n# text = She sings.\n"
        "1\tShe\tshe\tPRON\tPRP\t_\t2\tnsubj\t_\t_\n"
        "2\tsings\tsing\tVERB\tVBZ\t_\t0\troot\t_\tSpaceAfter=No\n"
        "3\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_\n\n"
    )


def test_conllu_keeps_its_tokens_and_loses_its_labels(tmp_path):
    rows = [f"{number}\t{word}\tx\tX\tFW\t_\t_\t_\t_\t_" for number, word in enumerate(["a", "well-known", "song"], 1)]
    output = run(tmp_path / "gold.conllu", "\n".join(rows)).output
    cells = [line.split("\t") for line in output.splitlines() if "\t" in line]
    assert [row[1] for row in cells] == ["a", "well-known", "song"]
    assert cells[2][2:8] == ["song", "NOUN", "NN", "_", "0", "root"]


def test_a_bad_row_is_named(tmp_path):
    result = run(tmp_path / "bad.conllu", "\n1\tword\n")
    assert result.exit_code == 2
    assert "bad.conllu:2:" in result.output


def test_escape_codes_are_not_printed_even_to_a_pipe(tmp_path):
    output = run(tmp_path / "essay.txt", "She \x1b]0;title\x07 sings \x9b2J.").output
    assert "sings" in output and not {"\x1b", "\x07", "\x9b"} & set(output)
    assert all(all(line.split("\t")) for line in output.splitlines() if "\t" in line)
