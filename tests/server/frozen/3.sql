BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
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
INSERT INTO "chat" VALUES('gq6zckm82xkh3bca',1,'{"number":1,"at":1798168378.9389803,"seat":null,"name":"","text":"","notice":{"key":"notice-joined","args":{"name":"Bo"}}}',NULL);
INSERT INTO "chat" VALUES('gq6zckm82xkh3bca',2,'{"number":2,"at":1798168378.9582767,"seat":null,"name":"","text":"","notice":{"key":"notice-started","args":{}}}',NULL);
INSERT INTO "chat" VALUES('gq6zckm82xkh3bca',3,'{"number":3,"at":1798168379.072171,"seat":2,"name":"Bo","text":"내일 봐요","notice":null}',NULL);
INSERT INTO "chat" VALUES('gq6zckm82xkh3bca',4,'{"number":4,"at":1798168379.1312628,"seat":null,"name":"","text":"","notice":{"key":"notice-proposed","args":{"name":"Bo","what":{"key":"proposal-pause","args":{}}}}}',NULL);
CREATE TABLE component_sets (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at_home BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	toml TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "component_sets" VALUES('8b59edfb850e166ba25c','0c91f194828436b3f74889f6e89ba17f5cf66a7b',1,1,'id = "내 상자"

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
',1.79816837930936932561e+09);
CREATE TABLE drill_results (
	person TEXT NOT NULL, 
	drill TEXT NOT NULL, 
	game_id TEXT, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (person, drill), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "drill_results" VALUES('0c91f194828436b3f74889f6e89ba17f5cf66a7b','539rqvwqssyp487e-1-2','539rqvwqssyp487e',0);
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
INSERT INTO "games" VALUES('gq6zckm82xkh3bca',8,4,'{"format":1,"title":"","owner":"0c91f194828436b3f74889f6e89ba17f5cf66a7b","status":"playing","seats":[{"name":"Ana","colour":"pine","bot":null,"person":"0c91f194828436b3f74889f6e89ba17f5cf66a7b","link_hash":null,"stand_in":null,"seconds":86399.916877985},{"name":"Bo","colour":"plum","bot":null,"person":"789c6311a7e20e42a4ff16086e19958cad9b6fce","link_hash":"7db03d78021b2bafcdafb3a85cd5aeaca4c0c7e7","stand_in":null,"seconds":86400.0}],"online":{"clock":{"kind":"daily","seconds":86400,"increment":0,"on_timeout":"wait"},"hints":false,"spectators":true},"at_home":false,"manual_draws":false,"first_turn":0,"paused":false,"proposal":{"id":8,"kind":"pause","seat":2,"turns":null,"agreed":[2]},"running_since":0.36516261100769043,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":2,"round":1,"to_move":1,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
P1: Ana
P2: Bo
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: clock silk bento paper
city sendai: lens silk bulb paper
city tokyo: silk bento clock lens
city yokohama: clock bento bulb silk
city kyoto: bulb bento paper lens
city osaka: bulb paper lens clock
city hiroshima: bulb lens silk bento
city nagasaki: paper clock silk lens
rewards-removed: 2x blueprints, 2x yen, 3x blueprints, 3x yen, 4x coal, 4x yen, 5x blueprints, 5x coal

draw blue red grey black yellow grey white yellow red red black yellow grey red blue white black white red
','4708488512622046672',NULL,NULL,NULL,1,1.79816837887710738183e+09,1.79816837913134050367e+09);
INSERT INTO "games" VALUES('p7764gv5nbvqtqtb',1,1,'{"format":1,"title":"","owner":"0c91f194828436b3f74889f6e89ba17f5cf66a7b","status":"finished","seats":[{"name":"Crane","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"Pine","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":91,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":91,"round":8,"to_move":null,"draw_due":false,"points":[241,260],"winners":[2]},"ended":1798168379.1725047}','nippon 1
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
','4144344992858763355',NULL,NULL,NULL,0,1.79816837915712571141e+09,1.79816837917250466343e+09);
INSERT INTO "games" VALUES('su64p6qhpm8xs3pu',2,2,'{"format":1,"title":"","owner":"0c91f194828436b3f74889f6e89ba17f5cf66a7b","status":"playing","seats":[{"name":"P1","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"P2","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":1,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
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
city sapporo: bento bulb paper clock
city sendai: silk clock bento bulb
city tokyo: bento clock lens silk
city yokohama: bulb lens silk bento
city kyoto: lens paper clock silk
city osaka: lens silk bulb paper
city hiroshima: silk bento paper clock
city nagasaki: bento paper lens bulb
rewards-removed: 2x blueprints, 2x coal, 3x coal, 3x yen, 4x coal, 4x yen, 5x coal, 5x coal

draw black red white black grey white grey blue yellow yellow black red grey white grey red blue yellow yellow
','4969089754916391196',NULL,NULL,NULL,0,1.79816837919321250915e+09,1.79816837923402523995e+09);
INSERT INTO "games" VALUES('539rqvwqssyp487e',10,10,'{"format":1,"title":"","owner":"0c91f194828436b3f74889f6e89ba17f5cf66a7b","status":"playing","seats":[{"name":"소나무","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"Crane","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":9,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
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
','5',NULL,NULL,NULL,0,1.79816837936394357676e+09,1.79816837947098159787e+09);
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
INSERT INTO "members" VALUES('gq6zckm82xkh3bca','0c91f194828436b3f74889f6e89ba17f5cf66a7b','playing',1,1.79816837913134050367e+09);
INSERT INTO "members" VALUES('gq6zckm82xkh3bca','789c6311a7e20e42a4ff16086e19958cad9b6fce','playing',0,1.79816837913134050367e+09);
INSERT INTO "members" VALUES('p7764gv5nbvqtqtb','operator','finished',0,1.79816837917250466343e+09);
INSERT INTO "members" VALUES('p7764gv5nbvqtqtb','0c91f194828436b3f74889f6e89ba17f5cf66a7b','finished',0,1.79816837917250466343e+09);
INSERT INTO "members" VALUES('su64p6qhpm8xs3pu','operator','playing',0,1.79816837923402523995e+09);
INSERT INTO "members" VALUES('su64p6qhpm8xs3pu','0c91f194828436b3f74889f6e89ba17f5cf66a7b','playing',0,1.79816837923402523995e+09);
INSERT INTO "members" VALUES('539rqvwqssyp487e','operator','playing',0,1.79816837947098159787e+09);
INSERT INTO "members" VALUES('539rqvwqssyp487e','0c91f194828436b3f74889f6e89ba17f5cf66a7b','playing',0,1.79816837947098159787e+09);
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
INSERT INTO "settings" VALUES('server','db001950');
CREATE TABLE turns (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	receipt TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('gq6zckm82xkh3bca',1,3,'P1 machinery red: spare spare
','7490962bf913818ec7537c5de10de8271e8229fe');
INSERT INTO "turns" VALUES('gq6zckm82xkh3bca',2,4,'P2 machinery yellow: spare spare
','4f8cad88ca99f5f6c87554b1a788a04a80886214');
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',1,1,'P1 knowledge blue: 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',2,1,'P2 knowledge yellow: 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',3,1,'P1 invest blue: bento-4
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',4,1,'P2 invest yellow: bento-1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',5,1,'P1 market blue: hiroshima bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',6,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',7,1,'P1 market grey: kyoto bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',8,1,'P2 machinery yellow: bento bento
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',9,1,'P1 consolidate: 3x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',10,1,'P2 mine yellow: 1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',11,1,'P1 invest white: clock-3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',12,1,'P2 mine grey: 1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',13,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',14,1,'P2 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',15,1,'P1 invest red: lens-1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',16,1,'P2 produce white: bento
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',17,1,'P1 machinery red: bento
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',18,1,'P2 market grey: hiroshima bento 2 tile 4
draw black white red blue grey yellow grey yellow grey yellow red black red black
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',19,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',20,1,'P2 market grey: yokohama bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',21,1,'P1 machinery grey: bento lens lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',22,1,'P2 invest white: bulb-4
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',23,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',24,1,'P2 consolidate: 3x yen on factories
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',25,1,'P1 mine blue: 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',26,1,'P2 machinery yellow: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',27,1,'P1 mine blue: 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',28,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',29,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',30,1,'P2 market yellow: sendai bulb 2 tile 6, sapporo bulb 1 tile 5
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',31,1,'P1 produce black: bento lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',32,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',33,1,'P1 market yellow: nagasaki lens 1 tile 3, hiroshima lens 2 tile 4, hiroshima bento 3 tile 5
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',34,1,'P2 market black: osaka bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',35,1,'P1 advance income; trains yellow: west
draw grey blue blue blue yellow white white blue yellow red red grey grey
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',36,1,'P2 market yellow: nagasaki bulb 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',37,1,'P1 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',38,1,'P2 consolidate: 5x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',39,1,'P1 produce red: bento lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',40,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',41,1,'P1 market red: tokyo lens 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',42,1,'P2 invest black: lens-2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',43,1,'P1 market blue: sapporo bento 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',44,1,'P2 trains white: west
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',45,1,'P1 trains white: west
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',46,1,'P2 consolidate: 2x yen on yen
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',47,1,'P1 consolidate: 3x coal on factories
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',48,1,'P2 trains yellow: north east west
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',49,1,'P1 produce grey: bento clock
draw yellow black blue red black blue yellow grey yellow white
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',50,1,'P2 produce yellow: bento
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',51,1,'P1 market blue: kyoto clock 2 tile 6
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',52,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',53,1,'P1 invest blue: bulb-1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',54,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',55,1,'P1 consolidate: 3x coal on yen
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',56,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',57,1,'P1 produce black: clock lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',58,1,'P2 produce blue: lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',59,1,'P1 machinery black: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',60,1,'P2 consolidate: 2x coal on trains
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',61,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',62,1,'P2 invest red: clock-1
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',63,1,'P1 produce grey: bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',64,1,'P2 ships grey: north east
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',65,1,'P1 market red: tokyo clock 1 tile 1, yokohama bulb 3 tile 7
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',66,1,'P2 machinery grey: clock
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',67,1,'P1 invest red: silk-2
draw yellow blue blue blue yellow grey black white yellow yellow white red blue black
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',68,1,'P2 produce yellow: clock
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',69,1,'P1 machinery grey: silk silk
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',70,1,'P2 market yellow: tokyo clock 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',71,1,'P1 consolidate: 4x blueprints on mine
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',72,1,'P2 consolidate: 4x blueprints on ships
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',73,1,'P1 advance income; produce yellow: bulb silk
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',74,1,'P2 produce blue: clock
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',75,1,'P1 advance income; mine yellow: 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',76,1,'P2 advance income; consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',77,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',78,1,'P2 machinery white: lens lens clock
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',79,1,'P1 mine white: 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',80,1,'P2 produce white: lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',81,1,'P1 mine grey: 2
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',82,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',83,1,'P1 produce red: clock silk
draw yellow red yellow black blue red blue white black grey yellow
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',84,1,'P2 market blue: hiroshima clock 3 tile 7 bump lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',85,1,'P1 market red: nagasaki bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',86,1,'P2 market yellow: tokyo lens 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',87,1,'P1 export blue: c8 clock bento bulb lens, c7 silk bento lens, c5 silk clock lens
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',88,1,'P2 export blue: c5 lens bulb bento, c7 bento lens bulb
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',89,1,'P1 consolidate: 5x yen on contracts
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',90,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('p7764gv5nbvqtqtb',91,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('su64p6qhpm8xs3pu',1,2,'P1 knowledge white: 1
','b572689c49d5a5eb3b2057b5cce3a6addd2e7174');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',1,2,'P1 knowledge yellow: 3
','496898310e16ab732ce384f7064d1d03d89e907c');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',2,3,'P2 ships yellow: north south
','2c7322e84845406e3d4d5d308ad6909be9cd7d44');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',3,4,'P1 invest grey: paper-2
','7cc0f4c32a6995578a8c79ab2ce3fda349009a29');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',4,5,'P2 mine blue: 1
','4008c76029cd78e1ca3d6622448cd67e289ca92a');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',5,6,'P1 produce red: paper
','aaff27bd6566d3b50e3f07ed4a199477486a9ebd');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',6,7,'P2 knowledge grey: 1
','b987c0ce8f46661a92ca80d8cd2bc94667c776e0');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',7,8,'P1 market blue: sendai paper 1 tile 1
','1196a3f99e22a9b57fc090c37a9a828bf9fe418a');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',8,9,'P2 consolidate: 2x blueprints on regions; advance mine
','28c87b7b6af84933bdf9dd1d2d5ea089c7f91bf6');
INSERT INTO "turns" VALUES('539rqvwqssyp487e',9,10,'P1 produce white: paper
','91b0aa00800f3c5c01a3dc9d9abfd90ef2c085eb');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	elapsed DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.02461314201354980468e+00,1.7981683797904651165e+09);
CREATE TABLE verdicts (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	best TEXT NOT NULL, 
	loss DOUBLE NOT NULL, 
	swing DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "verdicts" VALUES('539rqvwqssyp487e',1,2,1,'invest grey: silk-2',7.0,0.101);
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
