"""A set with everything that an owner can add: abilities, names, notes and foreign values."""

from nippon.components import components_of, standard


def named_set():
    data = standard().model_dump(mode="json")
    data["id"] = "named"
    data["names"] = {
        "tokyo": {"en": "Edo <b>old</b> *town* of the eastern bay", "ko": "에도"},
        "west": {"en": "Kansai and the Inland Sea [yen]", "ko": "간사이와 세토 내해 연안 지방"},
        "silk": {"en": "raw cotton", "ko": "목화"},
        "silk-1": "Tomioka Mill",
        "silk-2": "Tomioka Mill 2",
    }
    data["notes"] = {"silk-1": 'Torn corner # “second” "copy" _x_', "tracks": "Read twice"}
    data["foreign"]["cities"] = {"tokyo": [3, 3, 0, 5]}
    data["factories"]["entries"] |= {
        "silk-1": {"when": {"consolidate": {"trains": 1}, "run": {"yen": 1000}}},
        "paper-1": {"gain": {"ships": 2}, "perk": {"keep_yen": 4000}},
    }
    return components_of(data)
