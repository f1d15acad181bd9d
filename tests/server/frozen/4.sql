BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE browsers (
	token_hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE TABLE chat (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	line TEXT NOT NULL, 
	receipt TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('drz6jqwcgw7v2qwt',1,'{"number":1,"at":1798700553.0589967,"seat":null,"name":"","text":"","notice":{"key":"notice-joined","args":{"name":"Bo"}}}',NULL);
INSERT INTO "chat" VALUES('drz6jqwcgw7v2qwt',2,'{"number":2,"at":1798700553.0707023,"seat":null,"name":"","text":"","notice":{"key":"notice-started","args":{}}}',NULL);
INSERT INTO "chat" VALUES('drz6jqwcgw7v2qwt',3,'{"number":3,"at":1798700553.1743078,"seat":2,"name":"Bo","text":"내일 봐요","notice":null}',NULL);
INSERT INTO "chat" VALUES('drz6jqwcgw7v2qwt',4,'{"number":4,"at":1798700553.2162542,"seat":null,"name":"","text":"","notice":{"key":"notice-proposed","args":{"name":"Bo","what":{"key":"proposal-pause","args":{}}}}}',NULL);
CREATE TABLE component_sets (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at_home BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	toml TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "component_sets" VALUES('c06f21a8dbf6ac447669','e7dc574fb961882974d4d49ada5c0db6e419eb95',1,1,'id = "내 상자"

[start]
source = "rules"
yen = 20000
coal = 2
blueprints = 1
points = [10, 11, 12, 13]

[prices]
source = "rules"
factory = 6000
machine = 5000
train = 5000
ship = 5000
steps = [1000, 3000, 6000]
advance = 3
wage = 3000
unpaid_wage = 2

[slots]
source = "rules"
actions = [
  ["knowledge", "produce"],
  ["export", "invest"],
  ["mine", "ships"],
  ["machinery", "trains"],
  ["market"],
]

[levels]
source = "likely"
knowledge = [2, 4, 6]
coal = [2, 3, 4]
influence = [[1, 2, 3], [3, 4, 5], [5, 6, 7]]
storage = 4

[influence]
source = "likely"
tiles = [1, 1, 2, 2, 3, 3, 4, 5, 6, 7]

[tracks]
source = "stand-in"
income = [12000, 14000, 15000, 16000, 17000, 18000, 19000, 20000, 21000, 22000, 23000, 25000]
mine = [2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10]
knowledge = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]
mine_stars = [4, 7, 9, 11]
knowledge_stars = [5, 7, 9, 11]

[transport]
source = "likely"
income_at = [2, 4, 6]
train_influence = 2
ship_points = 2
spaces = [4, 6, 8]

[scoring]
source = "likely"
points = [[10, 7, 5], [15, 11, 8], [20, 15, 10]]

[rewards]
source = "rules"
copies = 2
extra = 4
bonus = { blueprints = { blueprints = 2 }, coal = { coal = 2 }, yen = { yen = 5000 } }

[achievements]
source = "stand-in"
yen = { per = 6000, printed = 1 }
mine = { per = 1, printed = 0 }
knowledge = { per = 1, printed = 0 }
factories = { per = 1, printed = 1 }
machines = { per = 1, printed = 0 }
trains = { per = 2, printed = 0 }
ships = { per = 2, printed = 0 }
regions = { per = 1, printed = 1 }
contracts = { per = 2, printed = 0 }

[foreign]
source = "rules"
values = [0, 1, 2, 3]

[regions]
source = "stand-in"
north = { cities = ["sapporo", "sendai"], bonus = { coal = 2 } }
east = { cities = ["tokyo", "yokohama"], bonus = { points = 2 } }
west = { cities = ["kyoto", "osaka"], bonus = { yen = 5000 } }
south = { cities = ["hiroshima", "nagasaki"], bonus = { blueprints = 2 } }

[city_tiles]
source = "stand-in"
goods = [
  ["paper", "lens", "clock", "bulb"],
  ["silk", "bulb", "paper", "lens"],
  ["bento", "paper", "lens", "bulb"],
  ["silk", "clock", "bento", "bulb"],
  ["silk", "bento", "paper", "clock"],
  ["lens", "silk", "bento", "clock"],
  ["clock", "bento", "bulb", "paper"],
  ["paper", "clock", "silk", "lens"],
  ["bulb", "lens", "silk", "bento"],
]

[contracts]
source = "stand-in"
c1 = { needs = [2], gain = { yen = 4000, income = 1 } }
c2 = { needs = [1, 1], gain = { yen = 5000, income = 1 } }
c3 = { needs = [3], gain = { yen = 3000, income = 2 } }
c4 = { needs = [2, 2], gain = { yen = 8000, income = 2 } }
c5 = { needs = [1, 1, 1], gain = { points = 4, income = 2 } }
c6 = { needs = [3, 3], gain = { points = 9, income = 1 } }
c7 = { needs = [2, 2, 2], gain = { points = 11, income = 1 } }
c8 = { needs = [2, 2, 1, 1], gain = { points = 14 } }

[factories]
source = "stand-in"
silk-1 = { gain = { knowledge = 2 } }
silk-2 = { gain = { blueprints = 2 } }
silk-3 = { gain = { yen = 5000 } }
silk-4 = { gain = { machines = 1 } }
paper-1 = { gain = { mine = 2 } }
paper-2 = { gain = { coal = 3 } }
paper-3 = { gain = { income = 1 } }
paper-4 = { coal = 1 }
bento-1 = { perk = { free_colours = 1 } }
bento-2 = { perk = { budget_coal = 1 } }
bento-3 = { perk = { export_yen = 2000 } }
bento-4 = { gain = { goods = 2 } }
lens-1 = { perk = { machine_discount = 2000 } }
lens-2 = { perk = { transport_discount = 2000 } }
lens-3 = { perk = { train_influence = 1 } }
lens-4 = { perk = { budget_yen = 2000 } }
clock-1 = { perk = { ship_points = 1 } }
clock-2 = { perk = { tile_strength = 1 } }
clock-3 = { gain = { machines = 2 } }
clock-4 = { perk = { market_points = 1 } }
bulb-1 = { perk = { reward_level = 1 } }
bulb-2 = { coal = 2 }
bulb-3 = { perk = { export_points = 2 } }
bulb-4 = { gain = { points = 5 } }
',1.79870055337354779246e+09);
CREATE TABLE documents (
	person TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	heading TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (person, kind, "key")
);
CREATE TABLE drill_results (
	person TEXT NOT NULL, 
	drill TEXT NOT NULL, 
	game_id TEXT, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (person, drill), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "drill_results" VALUES('e7dc574fb961882974d4d49ada5c0db6e419eb95','sfr5na98tr66b8ay-1-2','sfr5na98tr66b8ay',0);
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	opening TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	receipt TEXT, 
	bot_due DOUBLE, 
	deadline DOUBLE, 
	ticking BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('drz6jqwcgw7v2qwt',8,4,'{"format":1,"title":"","owner":"e7dc574fb961882974d4d49ada5c0db6e419eb95","status":"playing","seats":[{"name":"Ana","colour":"pine","bot":null,"person":"e7dc574fb961882974d4d49ada5c0db6e419eb95","link_hash":null,"stand_in":null,"seconds":86399.93924617767,"unspent":86399.93456101418,"banks":{},"handed_over":false},{"name":"Bo","colour":"plum","bot":null,"person":"bec5de49ae8a321c351cdd73e186f693225f76b5","link_hash":"4a7883b3b0a70c9d848599c29b80fd547c586db3","stand_in":null,"seconds":86400.0,"unspent":86399.97878432274,"banks":{},"handed_over":false}],"online":{"clock":{"kind":"daily","seconds":86400,"increment":0,"on_timeout":"wait"},"hints":false,"spectators":true},"at_home":false,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":0,"paused":false,"proposal":{"id":8,"kind":"pause","seat":2,"turns":null,"agreed":[2],"target":null,"deadline":null},"running_since":0.3058605194091797,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":2,"round":1,"to_move":1,"draw_due":false,"points":[10,11],"winners":[]},"ended":null,"undone":[],"receipts":[]}','nippon 1
P1: Ana
P2: Bo
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: lens clock bulb paper
city sendai: lens bulb bento paper
city tokyo: clock bento bulb paper
city yokohama: lens silk bento clock
city kyoto: paper clock silk bento
city osaka: clock silk lens paper
city hiroshima: paper lens silk bulb
city nagasaki: bulb silk clock bento
rewards-removed: 2x blueprints, 2x coal, 3x coal, 3x yen, 4x blueprints, 4x yen, 5x blueprints, 5x coal

draw grey yellow red black grey blue yellow black grey white black grey blue red yellow white blue red white
','8296141001848464091',NULL,NULL,NULL,1,1.79870055301693987847e+09,1.79870055321632146836e+09);
INSERT INTO "games" VALUES('sjau2982m7knejw8',1,1,'{"format":1,"title":"","owner":"e7dc574fb961882974d4d49ada5c0db6e419eb95","status":"finished","seats":[{"name":"Crane","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false},{"name":"Pine","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false}],"online":null,"at_home":true,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":91,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":91,"round":8,"to_move":null,"draw_due":false,"points":[241,260],"winners":[2]},"ended":1798700553.276767,"undone":[],"receipts":[]}','nippon 1
P1: Crane
P2: Pine
components: standard-1
round-end: empty-slot
final-reward: no
city sapporo: bento bulb paper clock
city sendai: bento bulb lens silk
city tokyo: clock silk lens paper
city yokohama: clock bento bulb silk
city kyoto: clock silk bento paper
city osaka: bento paper lens bulb
city hiroshima: lens silk bento clock
city nagasaki: silk bulb paper lens
rewards-removed: 2x coal, 2x yen, 3x blueprints, 3x yen, 4x coal, 4x yen, 5x blueprints, 5x yen

draw yellow blue white white yellow blue yellow blue grey yellow red yellow grey blue grey black red black black
','8126336124189882811',NULL,NULL,NULL,0,1.79870055324832534785e+09,1.79870055327676701549e+09);
INSERT INTO "games" VALUES('ghfx7jyxdvtxw47b',2,2,'{"format":1,"title":"","owner":"e7dc574fb961882974d4d49ada5c0db6e419eb95","status":"playing","seats":[{"name":"P1","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false},{"name":"P2","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false}],"online":null,"at_home":true,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":1,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null,"undone":[],"receipts":[]}','nippon 1
P1: P1
P2: P2
components: box
| id = "box"
| [start]
| source = "rules"
| yen = 20000
| coal = 2
| blueprints = 1
| points = [10, 11, 12, 13]
| [prices]
| source = "rules"
| factory = 6000
| machine = 5000
| train = 5000
| ship = 5000
| steps = [1000, 3000, 6000]
| advance = 3
| wage = 3000
| unpaid_wage = 2
| [slots]
| source = "rules"
| actions = [
|   ["knowledge", "produce"],
|   ["export", "invest"],
|   ["mine", "ships"],
|   ["machinery", "trains"],
|   ["market"],
| ]
| [levels]
| source = "likely"
| knowledge = [2, 4, 6]
| coal = [2, 3, 4]
| influence = [[1, 2, 3], [3, 4, 5], [5, 6, 7]]
| storage = 4
| [influence]
| source = "likely"
| tiles = [1, 1, 2, 2, 3, 3, 4, 5, 6, 7]
| [tracks]
| source = "stand-in"
| income = [12000, 14000, 15000, 16000, 17000, 18000, 19000, 20000, 21000, 22000, 23000, 25000]
| mine = [2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10]
| knowledge = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]
| mine_stars = [4, 7, 9, 11]
| knowledge_stars = [5, 7, 9, 11]
| [transport]
| source = "likely"
| income_at = [2, 4, 6]
| train_influence = 2
| ship_points = 2
| spaces = [4, 6, 8]
| [scoring]
| source = "likely"
| points = [[10, 7, 5], [15, 11, 8], [20, 15, 10]]
| [rewards]
| source = "rules"
| copies = 2
| extra = 4
| bonus = { blueprints = { blueprints = 2 }, coal = { coal = 2 }, yen = { yen = 5000 } }
| [achievements]
| source = "stand-in"
| yen = { per = 6000, printed = 1 }
| mine = { per = 1, printed = 0 }
| knowledge = { per = 1, printed = 0 }
| factories = { per = 1, printed = 1 }
| machines = { per = 1, printed = 0 }
| trains = { per = 2, printed = 0 }
| ships = { per = 2, printed = 0 }
| regions = { per = 1, printed = 1 }
| contracts = { per = 2, printed = 0 }
| [foreign]
| source = "rules"
| values = [0, 1, 2, 3]
| [regions]
| source = "stand-in"
| north = { cities = ["sapporo", "sendai"], bonus = { coal = 2 } }
| east = { cities = ["tokyo", "yokohama"], bonus = { points = 2 } }
| west = { cities = ["kyoto", "osaka"], bonus = { yen = 5000 } }
| south = { cities = ["hiroshima", "nagasaki"], bonus = { blueprints = 2 } }
| [city_tiles]
| source = "stand-in"
| goods = [
|   ["paper", "lens", "clock", "bulb"],
|   ["silk", "bulb", "paper", "lens"],
|   ["bento", "paper", "lens", "bulb"],
|   ["silk", "clock", "bento", "bulb"],
|   ["silk", "bento", "paper", "clock"],
|   ["lens", "silk", "bento", "clock"],
|   ["clock", "bento", "bulb", "paper"],
|   ["paper", "clock", "silk", "lens"],
|   ["bulb", "lens", "silk", "bento"],
| ]
| [contracts]
| source = "stand-in"
| c1 = { needs = [2], gain = { yen = 4000, income = 1 } }
| c2 = { needs = [1, 1], gain = { yen = 5000, income = 1 } }
| c3 = { needs = [3], gain = { yen = 3000, income = 2 } }
| c4 = { needs = [2, 2], gain = { yen = 8000, income = 2 } }
| c5 = { needs = [1, 1, 1], gain = { points = 4, income = 2 } }
| c6 = { needs = [3, 3], gain = { points = 9, income = 1 } }
| c7 = { needs = [2, 2, 2], gain = { points = 11, income = 1 } }
| c8 = { needs = [2, 2, 1, 1], gain = { points = 14 } }
| [factories]
| source = "stand-in"
| silk-1 = { gain = { knowledge = 2 } }
| silk-2 = { gain = { blueprints = 2 } }
| silk-3 = { gain = { yen = 5000 } }
| silk-4 = { gain = { machines = 1 } }
| paper-1 = { gain = { mine = 2 } }
| paper-2 = { gain = { coal = 3 } }
| paper-3 = { gain = { income = 1 } }
| paper-4 = { coal = 1 }
| bento-1 = { perk = { free_colours = 1 } }
| bento-2 = { perk = { budget_coal = 1 } }
| bento-3 = { perk = { export_yen = 2000 } }
| bento-4 = { gain = { goods = 2 } }
| lens-1 = { perk = { machine_discount = 2000 } }
| lens-2 = { perk = { transport_discount = 2000 } }
| lens-3 = { perk = { train_influence = 1 } }
| lens-4 = { perk = { budget_yen = 2000 } }
| clock-1 = { perk = { ship_points = 1 } }
| clock-2 = { perk = { tile_strength = 1 } }
| clock-3 = { gain = { machines = 2 } }
| clock-4 = { perk = { market_points = 1 } }
| bulb-1 = { perk = { reward_level = 1 } }
| bulb-2 = { coal = 2 }
| bulb-3 = { perk = { export_points = 2 } }
| bulb-4 = { gain = { points = 5 } }
round-end: last-row
final-reward: yes
city sapporo: bento bulb lens silk
city sendai: silk bento paper clock
city tokyo: clock bento bulb paper
city yokohama: silk clock bento bulb
city kyoto: clock bulb paper lens
city osaka: bento paper lens bulb
city hiroshima: clock silk lens paper
city nagasaki: silk bulb paper lens
rewards-removed: 2x blueprints, 2x yen, 3x blueprints, 3x yen, 4x blueprints, 4x coal, 5x coal, 5x yen

draw red grey red white grey yellow black black grey grey white blue yellow black blue red yellow blue yellow
','3721422089154418063',NULL,NULL,NULL,0,1.7987005533060331344e+09,1798700553.34787);
INSERT INTO "games" VALUES('sfr5na98tr66b8ay',10,10,'{"format":1,"title":"","owner":"e7dc574fb961882974d4d49ada5c0db6e419eb95","status":"playing","seats":[{"name":"소나무","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false},{"name":"Crane","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false}],"online":null,"at_home":true,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":9,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null,"undone":[],"receipts":[]}','nippon 1
P1: 소나무
P2: Crane
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: lens clock bulb paper
city sendai: lens bulb bento paper
city tokyo: bento bulb silk clock
city yokohama: clock bento bulb paper
city kyoto: bento bulb lens silk
city osaka: paper clock silk bento
city hiroshima: clock silk lens paper
city nagasaki: clock lens silk bento
rewards-removed: 2x coal, 2x coal, 3x blueprints, 3x coal, 4x blueprints, 4x coal, 5x coal, 5x yen

draw grey red yellow yellow grey black yellow blue grey red blue black blue grey white yellow white yellow grey
','5',NULL,NULL,NULL,0,1.79870055340488934521e+09,1.79870055346654152865e+09);
CREATE TABLE links (
	token_hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE TABLE members (
	game_id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	status TEXT NOT NULL, 
	awaited BOOLEAN NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, person), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('drz6jqwcgw7v2qwt','e7dc574fb961882974d4d49ada5c0db6e419eb95','playing',1,1.79870055321632146836e+09);
INSERT INTO "members" VALUES('drz6jqwcgw7v2qwt','bec5de49ae8a321c351cdd73e186f693225f76b5','playing',0,1.79870055321632146836e+09);
INSERT INTO "members" VALUES('sjau2982m7knejw8','e7dc574fb961882974d4d49ada5c0db6e419eb95','finished',0,1.79870055327676701549e+09);
INSERT INTO "members" VALUES('sjau2982m7knejw8','operator','finished',0,1.79870055327676701549e+09);
INSERT INTO "members" VALUES('ghfx7jyxdvtxw47b','e7dc574fb961882974d4d49ada5c0db6e419eb95','playing',0,1798700553.34787);
INSERT INTO "members" VALUES('ghfx7jyxdvtxw47b','operator','playing',0,1798700553.34787);
INSERT INTO "members" VALUES('sfr5na98tr66b8ay','e7dc574fb961882974d4d49ada5c0db6e419eb95','playing',0,1.79870055346654152865e+09);
INSERT INTO "members" VALUES('sfr5na98tr66b8ay','operator','playing',0,1.79870055346654152865e+09);
CREATE TABLE networks (
	name TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	weights BLOB NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE presence (
	game_id TEXT NOT NULL, 
	process TEXT NOT NULL, 
	people TEXT NOT NULL, 
	PRIMARY KEY (game_id, process), 
	FOREIGN KEY(process) REFERENCES processes (id) ON DELETE CASCADE
);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE push_devices (
	endpoint_hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	subscription TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (endpoint_hash)
);
CREATE TABLE settings (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "settings" VALUES('server','c2287a17');
CREATE TABLE turns (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	receipt TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('drz6jqwcgw7v2qwt',1,3,'P1 machinery grey: spare spare
','e60fd3fd993972572f7d0f9d956bdc0e74fadf05');
INSERT INTO "turns" VALUES('drz6jqwcgw7v2qwt',2,4,'P2 machinery white: spare spare
','46fbba42a6f47e2de7784aa367c92b8d54089a3a');
INSERT INTO "turns" VALUES('sjau2982m7knejw8',1,1,'P1 knowledge blue: 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',2,1,'P2 knowledge yellow: 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',3,1,'P1 invest blue: bento-4
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',4,1,'P2 invest yellow: bento-1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',5,1,'P1 market blue: hiroshima bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',6,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',7,1,'P1 market grey: kyoto bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',8,1,'P2 machinery yellow: bento bento
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',9,1,'P1 consolidate: 3x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',10,1,'P2 mine yellow: 1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',11,1,'P1 invest white: clock-3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',12,1,'P2 mine grey: 1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',13,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',14,1,'P2 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',15,1,'P1 invest red: lens-1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',16,1,'P2 produce white: bento
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',17,1,'P1 machinery red: bento
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',18,1,'P2 market grey: hiroshima bento 2 tile 4
draw black white red blue grey yellow grey yellow grey yellow red black red black
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',19,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',20,1,'P2 market grey: yokohama bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',21,1,'P1 machinery grey: bento lens lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',22,1,'P2 invest white: bulb-4
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',23,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',24,1,'P2 consolidate: 3x yen on factories
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',25,1,'P1 mine blue: 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',26,1,'P2 machinery yellow: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',27,1,'P1 mine blue: 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',28,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',29,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',30,1,'P2 market yellow: sendai bulb 2 tile 6, sapporo bulb 1 tile 5
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',31,1,'P1 produce black: bento lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',32,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',33,1,'P1 market yellow: nagasaki lens 1 tile 3, hiroshima lens 2 tile 4, hiroshima bento 3 tile 5
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',34,1,'P2 market black: osaka bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',35,1,'P1 advance income; trains yellow: west
draw grey blue blue blue yellow white white blue yellow red red grey grey
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',36,1,'P2 market yellow: nagasaki bulb 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',37,1,'P1 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',38,1,'P2 consolidate: 5x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',39,1,'P1 produce red: bento lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',40,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',41,1,'P1 market red: tokyo lens 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',42,1,'P2 invest black: lens-2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',43,1,'P1 market blue: sapporo bento 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',44,1,'P2 trains white: west
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',45,1,'P1 trains white: west
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',46,1,'P2 consolidate: 2x yen on yen
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',47,1,'P1 consolidate: 3x coal on factories
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',48,1,'P2 trains yellow: north east west
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',49,1,'P1 produce grey: bento clock
draw yellow black blue red black blue yellow grey yellow white
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',50,1,'P2 produce yellow: bento
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',51,1,'P1 market blue: kyoto clock 2 tile 6
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',52,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',53,1,'P1 invest blue: bulb-1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',54,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',55,1,'P1 consolidate: 3x coal on yen
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',56,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',57,1,'P1 produce black: clock lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',58,1,'P2 produce blue: lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',59,1,'P1 machinery black: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',60,1,'P2 consolidate: 2x coal on trains
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',61,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',62,1,'P2 invest red: clock-1
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',63,1,'P1 produce grey: bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',64,1,'P2 ships grey: north east
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',65,1,'P1 market red: tokyo clock 1 tile 1, yokohama bulb 3 tile 7
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',66,1,'P2 machinery grey: clock
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',67,1,'P1 invest red: silk-2
draw yellow blue blue blue yellow grey black white yellow yellow white red blue black
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',68,1,'P2 produce yellow: clock
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',69,1,'P1 machinery grey: silk silk
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',70,1,'P2 market yellow: tokyo clock 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',71,1,'P1 consolidate: 4x blueprints on mine
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',72,1,'P2 consolidate: 4x blueprints on ships
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',73,1,'P1 advance income; produce yellow: bulb silk
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',74,1,'P2 produce blue: clock
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',75,1,'P1 advance income; mine yellow: 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',76,1,'P2 advance income; consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',77,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',78,1,'P2 machinery white: lens lens clock
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',79,1,'P1 mine white: 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',80,1,'P2 produce white: lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',81,1,'P1 mine grey: 2
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',82,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',83,1,'P1 produce red: clock silk
draw yellow red yellow black blue red blue white black grey yellow
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',84,1,'P2 market blue: hiroshima clock 3 tile 7 bump lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',85,1,'P1 market red: nagasaki bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',86,1,'P2 market yellow: tokyo lens 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',87,1,'P1 export blue: c8 clock bento bulb lens, c7 silk bento lens, c5 silk clock lens
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',88,1,'P2 export blue: c5 lens bulb bento, c7 bento lens bulb
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',89,1,'P1 consolidate: 5x yen on contracts
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',90,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('sjau2982m7knejw8',91,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('ghfx7jyxdvtxw47b',1,2,'P1 mine black: 1
','74296f5de0b0810b567eaf24f3d6a0e9a5a76518');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',1,2,'P1 knowledge yellow: 3
','51f669dc1171c558196bbd94c003e73a737b264f');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',2,3,'P2 ships yellow: north south
','1857a6862fa79cca0227037e407cf7a408596179');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',3,4,'P1 invest grey: paper-2
','4ddc51237d1a1f72746dd5ce77409d024ffe0f5f');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',4,5,'P2 mine blue: 1
','7cf62ec578e968f0b85d290791834014bee0b14c');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',5,6,'P1 produce red: paper
','0ba392dc0901f6be73978093beaa71f761b9b933');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',6,7,'P2 knowledge grey: 1
','6558794f137e7538f90a855f9b4d6de969901472');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',7,8,'P1 market blue: sendai paper 1 tile 1
','595d50109ba1e866d1a42b614e7059edf5b068be');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',8,9,'P2 consolidate: 2x blueprints on regions; advance mine
','0f479a9a8873181e1856ec4b6888d7d333b16489');
INSERT INTO "turns" VALUES('sfr5na98tr66b8ay',9,10,'P1 produce white: paper
','87b9229c6a0ed18874dfc41af181dc06cb396caa');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	elapsed DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.01119470596313476562e+00,1.79870055392120575905e+09);
CREATE TABLE verdicts (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	best TEXT NOT NULL, 
	loss DOUBLE NOT NULL, 
	swing DOUBLE NOT NULL, network TEXT DEFAULT 'master-1' NOT NULL, detail TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "verdicts" VALUES('sfr5na98tr66b8ay',1,2,1,'knowledge grey: 3',2.3,0.02,'master-2','');
CREATE UNIQUE INDEX games_receipt ON games (receipt);
CREATE INDEX games_bot_due ON games (bot_due);
CREATE INDEX games_deadline ON games (deadline);
CREATE INDEX games_ticking ON games (ticking);
CREATE INDEX members_recent ON members (person, updated);
CREATE INDEX members_awaited ON members (person, awaited);
CREATE INDEX push_devices_person ON push_devices (person);
CREATE INDEX component_sets_person ON component_sets (person);
CREATE INDEX drill_results_game ON drill_results (game_id);
COMMIT;
