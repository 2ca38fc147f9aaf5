"""What holds for every dialect, tried on a sample of each."""

import gzip

import pytest
from lxml import etree
from support import FIXTURES, FORMATS, ROOT, SAMPLES, block_size, converted, slashed, text_of

import corpustools

EXPECTED = {
    "bnc.xml": ("bnc", "Of/PRF course/NN1 ,/PUN tides/NN2 turn/VVB-NN1 ./PUN", 1),
    "layered.txt": ("tei", "at last/rb ice/nn -/None free/jj can't/md+rb", 1),
    "lob.txt": ("lob", 'boats/NNS as/CC well/CC" as/CC" \\0Mr/NPT Fogg/NP ./.', 2),
    "quay.tei": ("tei", "Jan/Npmsn kotví/Vmip3s ./Z", 2),
    "sheet.csv": ("csv", "Nets/NNS ;/:", 2),
    "tagger.c7": ("claws", "Tides/NN2 turn/VV0", 2),
    "brown.txt": ("horizontal", "The/at pilot's/np$ boat/nn isn't/bez* here/rb ./.", 3),
    "cesana.sgml": ("ces-sgml", "Marée/SUBSFS basse/ADJEFS", 2),
    "cesana.xml": ("ces", "Waves/NN2 break/VV0", 1),
    "cesdoc.xml": ("cesdoc", "Πλοία/NoCmNePlNm >/PUNCT", 1),
    "chunking.txt": ("vertical", "Gulls/NNS took/VBD #/# 3/CD", 2),
    "chunks.pos": ("pos", "The/DT tide/NN rose/VBD 2/3/CD foot/NN that/WDT mattered/VBD|VBN ./. ''/''", 2),
    "claws.txt": (
        "horizontal",
        "In/II31 spite/II32 of/II33 the/AT fog/NN1 the/AT old/JJ pilot/NN1 took/VVD the/AT long/JJ "
        "barge/NN1 out/RP past/II the/AT last/MD buoy/NN1 ./.",
        3,
    ),
    "fragments.sgml": ("ces-fragments", "low/JJ tide/NN1", 1),
    "harbour.conllu": ("conllu", "The/DT ferry/NN did/VBD n't/RB sail/VB ./.", 2),
    "header.tsv": ("vertical", "Oars/NNS creak/VBP", 2),
    "issco.txt": ("issco", "La/None mer/Noun[gen=f num=sg] monte/Verb[num=sg per=3]", 2),
    "multext.txt": ("multext", "Möwen/NCFPN kreischeln/VMIP3P die/DFPA !/AAAA", 1),
    "older.conllx": ("conllx", "Boten/N_mv varen/V_pv", 1),
    "plus.conllup": ("conllup", "Ropes/NNS fray/VBP", 1),
    "polish.ccl": ("ccl", "Statek/subst:sg:nom:m3 płynie/fin:sg:ter:imperf", 1),
    "polish.xces": ("xces", "Fale/subst:pl:nom:f mam/None ./interp", 1),
    "quay.vrt": ("vrt", "B&Q/NP sells/VVZ rope/NN ./SENT", 2),
    "saga.psd": ("psd", "reri/VBDI bát$/N-D $num/D-D Sjó-Jón/NPR-N ./.", 1),
    "tagger.tt": ("vertical", "Nets/NNS dry/VVP ./SENT", 2),
    "tnt.txt": ("vertical", "Das/ART Boot/NN kentert/VVFIN ./$.", 2),
    "trees.mrg": ("ptb", "The/DT net/NN was/VBD mended/VBN (/-LRB- 1/2/CD )/-RRB- ./.", 2),
}
SCHEMA = etree.RelaxNG(file=str(ROOT / "schemas" / "ces.rng"))

each_sample = pytest.mark.parametrize("name", SAMPLES)


@each_sample
def test_is_recognised_and_read(name):
    corpus = corpustools.read(FIXTURES / name)
    sentences = slashed(FIXTURES / name)
    assert (corpus.dialects[0].name, sentences[0], len(sentences)) == EXPECTED[name]


@each_sample
def test_survives_every_format(name, saved):
    original = corpustools.read(FIXTURES / name).tagged()
    for format in FORMATS:
        assert corpustools.read(saved(text_of(FIXTURES / name, format))).tagged() == original, format


@each_sample
def test_its_own_dialect_loses_nothing(name, saved):
    text, report = converted(FIXTURES / name, strict=True)
    assert text_of(saved(text, name), "jsonl") == text_of(FIXTURES / name, "jsonl")
    assert not [note for note in report.notes if "output" in note]


@each_sample
def test_jsonl_holds_the_whole_model(name, saved):
    text, _ = converted(FIXTURES / name, "jsonl", strict=True)
    assert text_of(saved(text), "jsonl") == text
    for format in ("conllu", "ces", "multext"):
        assert text_of(saved(text), format) == text_of(FIXTURES / name, format) or name == "older.conllx"


@each_sample
@pytest.mark.parametrize("size", [1, 90])
def test_no_result_depends_on_where_a_batch_ends(name, size):
    expected = {format: converted(FIXTURES / name, format) for format in FORMATS}
    with block_size(size):
        assert {format: converted(FIXTURES / name, format) for format in FORMATS} == expected


@each_sample
def test_ces_satisfies_our_schema(name):
    SCHEMA.assertValid(etree.fromstring(text_of(FIXTURES / name, "ces").encode()))


def test_the_schema_refuses_a_token_with_no_form():
    text = text_of(FIXTURES / "brown.txt", "ces").replace("<orth>The</orth>", "")
    assert not SCHEMA.validate(etree.fromstring(text.encode()))


@each_sample
@pytest.mark.parametrize(
    "change",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.replace(b"\n", b" \n"),
        lambda data: data.rstrip(),
        lambda data: b"\n\n" + data + b"\n\n",
        gzip.compress,
    ],
    ids=["bom", "crlf", "cr", "trailing-spaces", "no-final-newline", "blank-lines", "gzip"],
)
def test_reads_the_same_however_it_was_saved(name, change, saved):
    assert slashed(saved(change((FIXTURES / name).read_bytes()), name.upper())) == slashed(FIXTURES / name)


@each_sample
@pytest.mark.parametrize("size", [1, 1 << 20])
def test_each_token_knows_where_its_form_and_tag_are(name, size):
    data = (FIXTURES / name).read_bytes()
    lines = data.decode().split("\n")
    with block_size(size):
        for token in corpustools.read(FIXTURES / name).tokens():
            place = token.place
            assert data[place.byte :].decode().startswith(lines[place.line - 1][place.column - 1 :])
            assert (
                not token.form.isascii()
                or not token.form.isalnum()
                or data[place.byte :].startswith(b"<w norm=")
                or data[place.byte :].startswith(token.form.encode())
            )
        for batch in corpustools.read(FIXTURES / name).batches():
            for (start, end), tag in zip(batch.ranges[2:].T, batch["tag"].arrow.to_pylist(), strict=True):
                spelt = data[batch.place(start).byte :][: end - start].decode()
                assert tag is None or spelt == tag or (name == "issco.txt" and spelt.endswith(tag))


def test_files_in_many_formats_merge_as_named_documents(saved):
    merged = text_of(FIXTURES, "vrt")
    assert slashed(saved(merged)) == [sentence for name in SAMPLES for sentence in slashed(FIXTURES / name)]
    assert '<text id="brown.txt">' in merged
    assert merged.count('<text id="harbour') == 1
    for format in FORMATS:
        assert slashed(saved(text_of(FIXTURES, format))) == slashed(FIXTURES), format
    SCHEMA.assertValid(etree.fromstring(text_of(FIXTURES, "ces").encode()))
