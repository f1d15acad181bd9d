BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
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
INSERT INTO "chat" VALUES('d2f8p3wwe432wz4q',1,'{"number":1,"at":1798165645.4496279,"seat":null,"name":"","text":"","notice":{"key":"notice-joined","args":{"name":"Bo"}}}',NULL);
INSERT INTO "chat" VALUES('d2f8p3wwe432wz4q',2,'{"number":2,"at":1798165645.4668121,"seat":null,"name":"","text":"","notice":{"key":"notice-started","args":{}}}',NULL);
INSERT INTO "chat" VALUES('d2f8p3wwe432wz4q',3,'{"number":3,"at":1798165645.6067548,"seat":2,"name":"Bo","text":"내일 봐요","notice":null}',NULL);
INSERT INTO "chat" VALUES('d2f8p3wwe432wz4q',4,'{"number":4,"at":1798165645.6602607,"seat":null,"name":"","text":"","notice":{"key":"notice-proposed","args":{"name":"Bo","what":{"key":"proposal-pause","args":{}}}}}',NULL);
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
INSERT INTO "games" VALUES('d2f8p3wwe432wz4q',8,4,'{"format":1,"title":"","owner":"f4034e38b6525fb9dee9f874c67787a96d1ccf53","status":"playing","seats":[{"name":"Ana","colour":"pine","bot":null,"person":"f4034e38b6525fb9dee9f874c67787a96d1ccf53","link_hash":null,"stand_in":null,"seconds":86399.90593719482},{"name":"Bo","colour":"plum","bot":null,"person":"ba7ab8e52e4d387a843369ecc8386986d12f04b5","link_hash":"bb912166fb3a594930f80005aa436f5b6f2f7a5c","stand_in":null,"seconds":86400.0}],"online":{"clock":{"kind":"daily","seconds":86400,"increment":0,"on_timeout":"wait"},"hints":false,"spectators":true},"at_home":false,"manual_draws":false,"first_turn":0,"paused":false,"proposal":{"id":8,"kind":"pause","seat":2,"turns":null,"agreed":[2]},"running_since":0.3811471462249756,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":2,"round":1,"to_move":1,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
P1: Ana
P2: Bo
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: silk bulb paper lens
city sendai: paper lens clock bulb
city tokyo: paper lens bulb bento
city yokohama: clock silk lens paper
city kyoto: bento bulb paper clock
city osaka: lens silk bento clock
city hiroshima: silk clock bento bulb
city nagasaki: clock silk bento paper
rewards-removed: 2x coal, 2x yen, 3x blueprints, 3x yen, 4x blueprints, 4x blueprints, 5x blueprints, 5x yen

draw yellow yellow blue red black white white black grey black blue grey yellow grey grey white grey white black
','170528016113916902',NULL,NULL,NULL,1,1.79816564540638279914e+09,1.79816564566200017927e+09);
INSERT INTO "games" VALUES('dwdmca6m8r9g7pv8',1,1,'{"format":1,"title":"","owner":"f4034e38b6525fb9dee9f874c67787a96d1ccf53","status":"finished","seats":[{"name":"Crane","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"Pine","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":91,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":91,"round":8,"to_move":null,"draw_due":false,"points":[241,260],"winners":[2]},"ended":1798165645.709058}','nippon 1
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
','7921474609569000364',NULL,NULL,NULL,0,1.7981656456939964294e+09,1.79816564570905804629e+09);
INSERT INTO "games" VALUES('7n49s53n7rrtpuss',2,2,'{"format":1,"title":"","owner":"f4034e38b6525fb9dee9f874c67787a96d1ccf53","status":"playing","seats":[{"name":"P1","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"P2","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":1,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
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
city sapporo: bento paper lens bulb
city sendai: bulb lens silk bento
city tokyo: paper lens silk bulb
city yokohama: silk clock bento bulb
city kyoto: bento clock lens silk
city osaka: paper clock silk bento
city hiroshima: paper clock silk lens
city nagasaki: bulb paper lens clock
rewards-removed: 2x coal, 2x yen, 3x blueprints, 3x yen, 4x coal, 4x yen, 5x yen, 5x yen

draw black red black white blue red red white blue blue white red grey yellow blue grey black red grey
','2396905382214970468',NULL,NULL,NULL,0,1.79816564574265098574e+09,1.79816564578526401517e+09);
INSERT INTO "games" VALUES('5fwtryu6qytk2tq5',10,10,'{"format":1,"title":"","owner":"f4034e38b6525fb9dee9f874c67787a96d1ccf53","status":"playing","seats":[{"name":"소나무","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0},{"name":"Crane","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0}],"online":null,"at_home":true,"manual_draws":false,"first_turn":0,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"hidden_from":[],"progress":{"turns":9,"round":1,"to_move":2,"draw_due":false,"points":[10,11],"winners":[]},"ended":null}','nippon 1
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
','5',NULL,NULL,NULL,0,1.79816564579675674433e+09,1.79816564588633227353e+09);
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
INSERT INTO "members" VALUES('d2f8p3wwe432wz4q','f4034e38b6525fb9dee9f874c67787a96d1ccf53','playing',1,1.79816564566200017927e+09);
INSERT INTO "members" VALUES('d2f8p3wwe432wz4q','ba7ab8e52e4d387a843369ecc8386986d12f04b5','playing',0,1.79816564566200017927e+09);
INSERT INTO "members" VALUES('dwdmca6m8r9g7pv8','operator','finished',0,1.79816564570905804629e+09);
INSERT INTO "members" VALUES('dwdmca6m8r9g7pv8','f4034e38b6525fb9dee9f874c67787a96d1ccf53','finished',0,1.79816564570905804629e+09);
INSERT INTO "members" VALUES('7n49s53n7rrtpuss','operator','playing',0,1.79816564578526401517e+09);
INSERT INTO "members" VALUES('7n49s53n7rrtpuss','f4034e38b6525fb9dee9f874c67787a96d1ccf53','playing',0,1.79816564578526401517e+09);
INSERT INTO "members" VALUES('5fwtryu6qytk2tq5','operator','playing',0,1.79816564588633227353e+09);
INSERT INTO "members" VALUES('5fwtryu6qytk2tq5','f4034e38b6525fb9dee9f874c67787a96d1ccf53','playing',0,1.79816564588633227353e+09);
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
INSERT INTO "settings" VALUES('server','8de0af1a');
CREATE TABLE turns (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	receipt TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('d2f8p3wwe432wz4q',1,3,'P1 machinery blue: spare spare
','cd0b6ed794a74b5091e57ef80718eeeb101031bb');
INSERT INTO "turns" VALUES('d2f8p3wwe432wz4q',2,4,'P2 machinery grey: spare spare
','bf1c5e6e74c6bbf0b9e8f8ce8d1ea18622ac5b83');
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',1,1,'P1 knowledge blue: 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',2,1,'P2 knowledge yellow: 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',3,1,'P1 invest blue: bento-4
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',4,1,'P2 invest yellow: bento-1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',5,1,'P1 market blue: hiroshima bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',6,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',7,1,'P1 market grey: kyoto bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',8,1,'P2 machinery yellow: bento bento
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',9,1,'P1 consolidate: 3x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',10,1,'P2 mine yellow: 1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',11,1,'P1 invest white: clock-3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',12,1,'P2 mine grey: 1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',13,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',14,1,'P2 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',15,1,'P1 invest red: lens-1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',16,1,'P2 produce white: bento
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',17,1,'P1 machinery red: bento
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',18,1,'P2 market grey: hiroshima bento 2 tile 4
draw black white red blue grey yellow grey yellow grey yellow red black red black
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',19,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',20,1,'P2 market grey: yokohama bento 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',21,1,'P1 machinery grey: bento lens lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',22,1,'P2 invest white: bulb-4
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',23,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',24,1,'P2 consolidate: 3x yen on factories
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',25,1,'P1 mine blue: 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',26,1,'P2 machinery yellow: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',27,1,'P1 mine blue: 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',28,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',29,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',30,1,'P2 market yellow: sendai bulb 2 tile 6, sapporo bulb 1 tile 5
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',31,1,'P1 produce black: bento lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',32,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',33,1,'P1 market yellow: nagasaki lens 1 tile 3, hiroshima lens 2 tile 4, hiroshima bento 3 tile 5
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',34,1,'P2 market black: osaka bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',35,1,'P1 advance income; trains yellow: west
draw grey blue blue blue yellow white white blue yellow red red grey grey
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',36,1,'P2 market yellow: nagasaki bulb 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',37,1,'P1 consolidate: 2x blueprints on machines
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',38,1,'P2 consolidate: 5x blueprints on regions
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',39,1,'P1 produce red: bento lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',40,1,'P2 produce black: bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',41,1,'P1 market red: tokyo lens 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',42,1,'P2 invest black: lens-2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',43,1,'P1 market blue: sapporo bento 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',44,1,'P2 trains white: west
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',45,1,'P1 trains white: west
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',46,1,'P2 consolidate: 2x yen on yen
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',47,1,'P1 consolidate: 3x coal on factories
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',48,1,'P2 trains yellow: north east west
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',49,1,'P1 produce grey: bento clock
draw yellow black blue red black blue yellow grey yellow white
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',50,1,'P2 produce yellow: bento
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',51,1,'P1 market blue: kyoto clock 2 tile 6
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',52,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',53,1,'P1 invest blue: bulb-1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',54,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',55,1,'P1 consolidate: 3x coal on yen
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',56,1,'P2 ships blue: north east
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',57,1,'P1 produce black: clock lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',58,1,'P2 produce blue: lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',59,1,'P1 machinery black: bulb bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',60,1,'P2 consolidate: 2x coal on trains
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',61,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',62,1,'P2 invest red: clock-1
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',63,1,'P1 produce grey: bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',64,1,'P2 ships grey: north east
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',65,1,'P1 market red: tokyo clock 1 tile 1, yokohama bulb 3 tile 7
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',66,1,'P2 machinery grey: clock
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',67,1,'P1 invest red: silk-2
draw yellow blue blue blue yellow grey black white yellow yellow white red blue black
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',68,1,'P2 produce yellow: clock
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',69,1,'P1 machinery grey: silk silk
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',70,1,'P2 market yellow: tokyo clock 1 tile 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',71,1,'P1 consolidate: 4x blueprints on mine
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',72,1,'P2 consolidate: 4x blueprints on ships
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',73,1,'P1 advance income; produce yellow: bulb silk
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',74,1,'P2 produce blue: clock
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',75,1,'P1 advance income; mine yellow: 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',76,1,'P2 advance income; consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',77,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',78,1,'P2 machinery white: lens lens clock
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',79,1,'P1 mine white: 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',80,1,'P2 produce white: lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',81,1,'P1 mine grey: 2
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',82,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',83,1,'P1 produce red: clock silk
draw yellow red yellow black blue red blue white black grey yellow
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',84,1,'P2 market blue: hiroshima clock 3 tile 7 bump lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',85,1,'P1 market red: nagasaki bulb 1 tile 4
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',86,1,'P2 market yellow: tokyo lens 1 tile 3
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',87,1,'P1 export blue: c8 clock bento bulb lens, c7 silk bento lens, c5 silk clock lens
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',88,1,'P2 export blue: c5 lens bulb bento, c7 bento lens bulb
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',89,1,'P1 consolidate: 5x yen on contracts
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',90,1,'P2 consolidate
',NULL);
INSERT INTO "turns" VALUES('dwdmca6m8r9g7pv8',91,1,'P1 consolidate
',NULL);
INSERT INTO "turns" VALUES('7n49s53n7rrtpuss',1,2,'P1 mine blue: 1
','11e25935f714540e59eb0d8c8e630c4e2ce3f172');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',1,2,'P1 knowledge yellow: 3
','1e525f0ca2e2f3efe82f12a79bfb9c47c6b2945b');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',2,3,'P2 ships yellow: north south
','43265590f9518b6984710579d4a3814aa7e0c2db');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',3,4,'P1 invest grey: paper-2
','1fa4c4676bf7be8a9c1cd0da41fd5836d762f608');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',4,5,'P2 mine blue: 1
','28dab0dd7c3974afff74a793cd8665e60cf05be6');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',5,6,'P1 produce red: paper
','cbcb6e0b957b659201ba79956037aceb7ad5d170');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',6,7,'P2 knowledge grey: 1
','41dea72190cdd17e2eaf4542bb7ff415a86846f0');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',7,8,'P1 market blue: sendai paper 1 tile 1
','af45ac327738619d4e2696e69d3f2a4e7ebf62d4');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',8,9,'P2 consolidate: 2x blueprints on regions; advance mine
','5e4e277c215113599b42f020079a5ece31f1a38e');
INSERT INTO "turns" VALUES('5fwtryu6qytk2tq5',9,10,'P1 produce white: paper
','a3f27a90b040ffb0fe951c0e688f79668c0e88b2');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	elapsed DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,0.0,1.79816564527882575986e+09);
CREATE UNIQUE INDEX games_receipt ON games (receipt);
CREATE INDEX games_bot_due ON games (bot_due);
CREATE INDEX games_deadline ON games (deadline);
CREATE INDEX games_ticking ON games (ticking);
CREATE INDEX members_recent ON members (person, updated);
CREATE INDEX members_awaited ON members (person, awaited);
CREATE INDEX push_devices_person ON push_devices (person);
COMMIT;
