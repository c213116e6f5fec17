"""What tables in French, German, Spanish, Italian and Japanese call our words, with the usual abbreviations.

The full names of types, stats and categories are PokéAPI's (BSD 3-Clause; see the licences).
"""

from dicebeast.words import folded

_TYPES = {
    "Normal": "Normale ノーマル Nor Nrm 無",
    "Fighting": "Combat Kampf Lucha Lotta かくとう Fight Fgt 格闘 闘 Pelea",
    "Flying": "Vol Flug Volador Volante ひこう Fly 飛行 飛",
    "Poison": "Gift Veneno Veleno どく Psn Poi 毒",
    "Ground": "Sol Boden Tierra Terra じめん Grd Gnd 地面 地",
    "Rock": "Roche Gestein Roca Roccia いわ Rck 岩",
    "Bug": "Insecte Käfer Bicho Coleottero むし Kaefer Insecto Coleot 虫",
    "Ghost": "Spectre Geist Fantasma Spettro ゴースト Gho 霊",
    "Steel": "Acier Stahl Acero Acciaio はがね Stl 鋼",
    "Fire": "Feu Feuer Fuego Fuoco ほのお Fir 炎",
    "Water": "Eau Wasser Agua Acqua みず Wtr Wat 水",
    "Grass": "Plante Pflanze Planta Erba くさ Grs Hierba 草",
    "Electric": "Électrik Elektro Eléctrico Elettro でんき Elec Ele Elc Electr Électrique Électr 電気 電",
    "Psychic": "Psy Psycho Psíquico Psico エスパー Psychc 超",
    "Ice": "Glace Eis Hielo Ghiaccio こおり 氷",
    "Dragon": "Drache Dragón Drago ドラゴン Drg Dra 竜",
    "Dark": "Ténèbres Unlicht Siniestro Buio あく Drk Ténèbre 悪",
    "Fairy": "Fée Fee Hada Folletto フェアリー Fai 妖",
}
_CATEGORIES = {
    "physical": "physique physisch physische físico física fisico ぶつり 物理 phys phy fis p",
    "special": "spéciale spécial spezial speziell spezielle especial speciale とくしゅ 特殊 spec spé spez esp spc sp",
    "status": "statut estado stato へんか 変化 stat support other non-damaging effect utility buff debuff autre "
    "soutien andere otro apoyo altro",
}
_YES = "yes y true 1 x ✓ ✔ ☑ oui vrai ja j wahr sí verdadero sì vero はい あり ○ 〇 sim verdadeiro waar истина да"
_NO = "no n false 0 ✗ ✘ ☐ non faux nein falsch falso いいえ なし × não onwaar ложь нет"

# By column, the likeliest first. What a kind's own names are headed is under the kind.
HEADINGS = {
    "name": "nom nombre nome なまえ 名前 名称 nomfrançais nomfr deutschername deutsch namede nombreespañol "
    "nomeitaliano 日本語名 bezeichnung nomanglais englisch 英語名",
    "species": "espèce especie specie spezies nomdupokémon nombredelpokémon ポケモン ポケモン名 種族",
    "move": "capacité attacke movimiento mossa わざ 技 わざ名 技名 attaque ataque nomdelattaque",
    "ability": "talent fähigkeit habilidad abilità とくせい 特性",
    "item": "objet gegenstand objeto strumento oggetto どうぐ 道具 アイテム もちもの",
    "form": "forma フォルム すがた",
    "number": "numéro nummer número núm n ばんごう 番号 図鑑番号 全国no 図鑑no 全国図鑑no",
    "type1": "typ1 tipo1 タイプ1 タイプ① typen typ tipos tipo tipi タイプ ersttyp tipoprimario typeprincipal",
    "type2": "typ2 tipo2 タイプ2 zweittyp tiposecundario tiposecondario typesecondaire typ tipo タイプ",
    "type": "typ tipo タイプ typ1 tipo1 タイプ1",
    "hp": "pv kp ps pointsdevie kraftpunkte puntosdesalud puntisalute salud vida たいりょく 体力",
    "attack": "attaque angriff ataque attacco こうげき 攻撃 atq ang angr ata",
    "defense": "défense verteidigung defensa difesa ぼうぎょ 防御 vert ver vtd dif",
    "sp_attack": "attaquespéciale spezialangriff ataqueespecial attaccospeciale とくこう 特攻 attaquespé atqspé attspé "
    "atkspé atqsp spangriff spang spezang spezangriff "
    "atesp atqesp ataesp ataqueesp atkesp attsp attspec attaccosp atksp",
    "sp_defense": "défensespéciale spezialverteidigung defensaespecial difesaspeciale とくぼう 特防 défensespé "
    "défspé défsp spverteidigung spvert spver spv spezvert spezverteidigung defesp defensaesp difsp difspec difesasp",
    "speed": "vitesse initiative velocidad velocità すばやさ 素早さ 素早 vit init ini vel veloc",
    "special": "spécial spezial especial speciale とくしゅ 特殊",
    "category": "catégorie kategorie categoría ぶんるい 分類 classe klasse clase schadensklasse kat",
    "power": "puissance stärke potencia potenza いりょく 威力 poder puiss pui pot staerke schaden dégâts daño danno",
    "accuracy": "précision genauigkeit precisión precisione めいちゅう 命中 命中率 préc gen genau",
    "pp": "ap angriffspunkte",
    "priority": "priorité priorität prioridad priorità 優先度",
    "high_critical": "critique volltreffer crítico 急所",
    "abilities": "talents talent fähigkeiten fähigkeit habilidades habilidad abilità とくせい 特性",
    "height": "taille größe altura altezza たかさ 高さ",
    "weight": "poids gewicht peso おもさ 重さ",
    "generation": "generación generazione 世代",
    "legendary": "légendaire legendär legendario leggendario 伝説",
    "price": "prix preis precio prezzo ねだん 値段 価格",
    "notes": "beschreibung descripción descrizione せつめい 説明 effet effekt efecto effetto こうか 効果 notizen notas "
    "remarques 備考",
}
YES_OR_NO = (
    dict.fromkeys(_YES.split(), True) | dict.fromkeys([*_NO.split(), "normal"], False) | {"si": True, "high": True}
)

_TYPE_BY_WORD = {folded(word): name for name, words in _TYPES.items() for word in (name, *words.split())}
_CATEGORY_BY_WORD = {folded(word): name for name, words in _CATEGORIES.items() for word in (name, *words.split())}


def english_type(text: str) -> str | None:
    """The video games' type that a cell names, as in "Feu", "ELEC" or "Fire-type"."""
    word = folded(text)
    return _TYPE_BY_WORD.get(word) or _TYPE_BY_WORD.get(word.removesuffix("type").removesuffix(folded("タイプ")))


def english_category(text: str) -> str | None:
    return _CATEGORY_BY_WORD.get(folded(text))
