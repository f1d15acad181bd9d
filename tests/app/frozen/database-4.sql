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
CREATE TABLE component_sets (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at_home BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	toml TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "component_sets" VALUES('71ea5cee942285a4609d','me',0,1,'id = "다락방"

[start]
source = "rules"
yen = 12000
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
',1.79878179972356200223e+09);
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
INSERT INTO "documents" VALUES('me','study','one',1,'{"title": "\uccab \uc218\uc5c5", "turns": 3, "chapters": 1}','{"tree":{"title":"첫 수업","opening":"nippon 1\nP1: P1\nP2: P2\ncomponents: standard-1\nround-end: last-row\nfinal-reward: yes\ncity sapporo: silk bento bulb lens\ncity sendai: silk clock bento bulb\ncity tokyo: clock silk bento paper\ncity yokohama: lens silk bento clock\ncity kyoto: lens clock bulb paper\ncity osaka: lens silk bulb paper\ncity hiroshima: bento bulb paper clock\ncity nagasaki: lens paper clock silk\nrewards-removed: 2x blueprints, 2x coal, 3x blueprints, 3x blueprints, 4x blueprints, 4x coal, 5x blueprints, 5x yen\n\ndraw grey red yellow yellow blue red black blue red grey grey white yellow grey blue black black red white\n","nodes":[{"parent":null,"lines":[],"comment":"","rings":[],"arrows":[],"chapter":"Openings","find":false},{"parent":0,"lines":["P1 consolidate"],"comment":"<b>Too soon</b> # really\n(a second line)","rings":["consolidate"],"arrows":[],"chapter":"","find":false},{"parent":0,"lines":["P1 invest blue: silk-1"],"comment":"","rings":[],"arrows":[["action:invest","factory:silk-1"]],"chapter":"","find":true},{"parent":1,"lines":["P2 consolidate"],"comment":"","rings":[],"arrows":[],"chapter":"","find":false}]}}',1.79878179923881864545e+09);
INSERT INTO "documents" VALUES('me','rating','own',1,'{"rating":774,"uncertainty":407,"provisional":true,"games":1,"level":"novice","opponents":"novice","beaten":[],"history":[{"game":"uc754x7dd4yzgdvn","ended":1798781799.202827,"place":2,"rating":774,"change":-278}],"open_game":null}','{"results":[{"game":"uc754x7dd4yzgdvn","ended":1798781799.202827,"rivals":["novice"],"scores":null}],"open":null}',1.7987817992097427845e+09);
INSERT INTO "documents" VALUES('me','practice','own',1,'{}','{"level":1.7,"cards":{"32d627b7":{"successes":5,"due":null,"tried":1798781799.386819}},"chapters":["market"],"challenges":[]}',1.79878179938808655741e+09);
INSERT INTO "documents" VALUES('me','drills','a085c252ebdc4bdd',1,'["3c606d61"]','{"drills":{"format":1,"labels":"model-labelled","seed":0,"games":1,"visits":1,"drills":[{"record":"nippon 1\nP1: P1\nP2: P2\nP3: P3\nP4: P4\ncomponents: standard-1\nround-end: last-row\nfinal-reward: yes\ncity sapporo: paper clock bento bulb\ncity sendai: silk bulb paper lens\ncity tokyo: silk bento clock lens\ncity yokohama: bento bulb silk clock\ncity kyoto: clock bulb paper lens\ncity osaka: bento paper clock silk\ncity hiroshima: silk bento bulb lens\ncity nagasaki: silk lens paper clock\n\ndraw red black white white grey white blue black grey grey black black blue red blue white red blue red white grey black black blue grey blue red\nP1 knowledge black: 3\nP2 invest white: silk-2\nP3 knowledge white: 3\nP4 knowledge red: 3\nP1 invest grey: lens-1\nP2 knowledge white: 1\nP3 invest white: bento-4\nP4 invest white: paper-1\nP1 consolidate\nP2 mine blue: 2\nP3 market blue: hiroshima bento 2 tile 4\nP4 consolidate\nP1 machinery grey: lens lens\nP2 consolidate: 2x blueprints on ships\nP3 consolidate: 2x blueprints on knowledge\nP4 invest grey: bento-1\nP1 consolidate\nP2 invest red: clock-3\nP3 invest blue: bulb-2\nP4 consolidate\nP1 machinery black: spare\nP2 produce red: clock\nP3 produce blue: bulb\ndraw grey yellow black yellow yellow grey white grey black white red white yellow yellow white blue red\nP4 machinery black: bento bento\nP1 invest black: paper-2\nP2 market blue: nagasaki clock 2 tile 6\nP3 market yellow: kyoto bulb 1 tile 5\nP4 produce blue: bento\nP1 produce red: lens\nP2 consolidate: 2x yen on trains\nP3 consolidate: 2x yen on yen\nP4 market red: sapporo bento 1 tile 3, sapporo bento 2 tile 4\nP1 market white: hiroshima lens 1 tile 3, nagasaki lens 1 tile 3\nP2 produce grey: clock\nP3 mine black: 1\nP4 produce black: bento paper\nP1 produce white: paper\nP2 market grey: osaka clock 1 tile 5, kyoto clock 3 tile 7\nP3 invest black: lens-3\nP4 market grey: hiroshima bento 3 tile 5, nagasaki paper 1 tile 1\nP1 market yellow: kyoto paper 1 tile 1, kyoto lens 1 tile 2, osaka paper 1 tile 1\nP2 trains black: south north\nP3 mine grey: 1\nP4 consolidate: 4x yen on regions\nP1 consolidate: 5x yen on regions\nP2 ships yellow: south\ndraw white grey black red blue blue grey red black white yellow blue white grey red blue white yellow black\nP3 consolidate: 2x coal on contracts\nP4 produce white: bento\nP1 mine red: 2\nP2 invest red: lens-2\nP3 invest black: silk-4\nP4 invest grey: bulb-1\nP1 produce grey: paper\nP2 consolidate: 4x yen on factories\nP3 produce red: bulb bento\nP4 market white: tokyo bento 1 tile 3, yokohama bento 1 tile 3\nP1 consolidate\nP2 ships blue: south east\nP3 market grey: osaka bento 1 tile 3\nP4 consolidate: 3x yen on yen\nP1 consolidate\nP2 consolidate\nP3 trains blue: west\nP4 machinery yellow: bulb bulb\nP1 produce blue: lens\nP2 trains blue: south west north\nP3 consolidate: 3x coal on trains\nP4 produce yellow: bulb\nP1 machinery blue: paper spare spare\nP2 produce white: clock\ndraw blue red yellow grey red white red red grey white black red black yellow white black blue\nP3 consolidate\nP4 market yellow: yokohama bulb 3 tile 7\nP1 market grey: sendai lens 3 tile 5, sapporo paper 2 tile 2\nP2 market red: sapporo clock 1 tile 4\nP3 machinery red: bulb bulb\nP4 consolidate: 3x yen on machines\nP1 mine blue: 2\nP2 market white: yokohama clock 1 tile 3, tokyo clock 1 tile 3\nP3 produce black: silk bulb\nP4 produce white: bulb\nP1 produce yellow: lens paper\nP2 ships white: south\nP3 market red: sapporo bulb 2 tile 6, sendai bulb 1 tile 4\nP4 trains yellow: south north east\nP1 advance income; consolidate: 4x blueprints on machines\nP2 produce white: silk\n# mine\n","players":4,"round":4,"action":"produce","best":"produce black: bulb silk","gap":27.9,"played_gap":8.0,"theme":"other","difficulty":3,"second":null,"causes":[]}]}}',1.79878179940564966203e+09);
CREATE TABLE drill_results (
	person TEXT NOT NULL, 
	drill TEXT NOT NULL, 
	game_id TEXT, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (person, drill), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "drill_results" VALUES('me','32d627b7',NULL,1);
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
INSERT INTO "games" VALUES('uc754x7dd4yzgdvn',1,1,'{"format":1,"title":"","owner":"me","status":"abandoned","seats":[{"name":"P1","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false,"rival":false},{"name":"Novice","colour":"plum","bot":"novice","person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false,"rival":false}],"online":null,"at_home":false,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":0,"forked":false,"origin":{"whole":true,"rates_group":false},"rating":"rated","challenge":null,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":0,"round":1,"to_move":1,"draw_due":false,"points":[10,11],"winners":[]},"ended":1798781799.202827,"undone":[],"receipts":[]}','nippon 1
P1: P1
P2: Novice
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: lens clock bulb paper
city sendai: clock bento bulb paper
city tokyo: bulb bento paper lens
city yokohama: lens silk bulb paper
city kyoto: lens silk bento bulb
city osaka: bento bulb silk clock
city hiroshima: lens paper clock silk
city nagasaki: lens silk bento clock
rewards-removed: 2x blueprints, 2x yen, 3x blueprints, 3x yen, 4x coal, 4x yen, 5x coal, 5x yen
bots: P2 novice

draw grey red white yellow grey red blue black black white red yellow blue black white black yellow blue black
','8366094507175572491','d684ec7ab836b6c700235c9add255f767c267f37',NULL,NULL,0,1.79878179919964528081e+09,1.79878179920282697682e+09);
INSERT INTO "games" VALUES('7yxex44xybcxng5u',1,1,'{"format":1,"title":"Friday","owner":"me","status":"playing","seats":[{"name":"민아","colour":"pine","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false,"rival":false},{"name":"Bo","colour":"plum","bot":null,"person":null,"link_hash":null,"stand_in":null,"seconds":0.0,"unspent":null,"banks":{},"handed_over":false,"rival":false}],"online":null,"at_home":false,"source":null,"manual_draws":false,"network":null,"reopened":[],"correction":null,"first_turn":6,"forked":false,"origin":{"whole":true,"rates_group":false},"rating":null,"challenge":null,"paused":false,"proposal":null,"running_since":null,"discord":null,"rematch":null,"rematch_of":null,"closed_rematches":0,"barred":{},"hidden_from":[],"progress":{"turns":6,"round":1,"to_move":1,"draw_due":false,"points":[10,11],"winners":[]},"ended":null,"undone":[],"receipts":[]}','nippon 1
P1: 민아
P2: Bo
components: standard-1
round-end: last-row
final-reward: yes
city sapporo: silk bento clock lens
city sendai: paper clock bento bulb
city tokyo: clock bulb paper lens
city yokohama: bento bulb silk clock
city kyoto: silk bulb paper lens
city osaka: bulb lens silk bento
city hiroshima: bento paper clock silk
city nagasaki: bulb bento paper lens
rewards-removed: 2x blueprints, 2x coal, 3x coal, 3x yen, 4x blueprints, 4x yen, 5x blueprints, 5x yen
title: Friday

draw black yellow blue grey white grey yellow red white black yellow red red grey red grey black grey yellow
','2750666413891661989','79c7979200de7b158da7ed0219681baeb8eb8585',NULL,NULL,0,1.79878179786316442492e+09,1.79878179831089234355e+09);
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
INSERT INTO "members" VALUES('uc754x7dd4yzgdvn','me','abandoned',0,1.79878179920282697682e+09);
INSERT INTO "members" VALUES('7yxex44xybcxng5u','me','playing',0,1.79878179831089234355e+09);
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
INSERT INTO "settings" VALUES('server','ee40eba4');
CREATE TABLE turns (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	receipt TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',1,1,'P1 invest white: silk-2
',NULL);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',2,1,'P2 invest grey: paper-1
',NULL);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',3,1,'P1 mine white: 2
',NULL);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',4,1,'P2 knowledge yellow: 3
',NULL);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',5,1,'P1 knowledge blue: 1
',NULL);
INSERT INTO "turns" VALUES('7yxex44xybcxng5u',6,1,'P2 produce black: paper
',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	elapsed DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,0.0,0.0);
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
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',1,1,1,'knowledge blue: 3',1.3,0.014,'master-2','{"line":["P1 knowledge blue: 3","P2 knowledge yellow: 3","P1 invest grey: bento-4","P2 invest white: lens-1","P1 market grey: nagasaki bento 1 tile 3, hiroshima bento 1 tile 3","P2 consolidate","P1 advance income; consolidate: 2x blueprints on trains"],"played_line":["P1 invest white: silk-2","P2 knowledge yellow: 3","P1 knowledge black: 1","P2 invest grey: lens-1","P1 mine white: 2","P2 consolidate","P1 consolidate: 2x blueprints on trains"],"causes":[{"theme":"growth","topic":"knowledge","weight":2.2,"key":"knowledge","args":{"played":2,"best":3},"pieces":["advance:knowledge"]},{"theme":"region","topic":"south","weight":7.0,"key":"region","args":{"region":"south","when":"soon","rival":2,"played":0,"best":7},"pieces":["region:south"]}]}');
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',2,1,2,'knowledge black: 3',13.0,0.262,'master-2','{"line":["P2 knowledge black: 3","P1 knowledge yellow: 1","P2 invest grey: bento-4","P1 mine yellow: 2","P2 market grey: nagasaki bento 1 tile 3, hiroshima bento 1 tile 3","P1 consolidate: 2x blueprints on trains","P2 consolidate: 2x yen on trains","P1 invest grey: lens-1","P2 invest black: lens-2"],"played_line":["P2 invest grey: paper-1","P1 mine white: 2","P2 machinery black: paper","P1 mine yellow: 2","P2 produce black: paper","P1 consolidate: 2x blueprints on contracts","P2 market grey: nagasaki paper 1 tile 1, hiroshima paper 1 tile 1","P1 invest grey: lens-1","P2 consolidate: 3x blueprints on yen"],"causes":[{"theme":"growth","topic":"knowledge","weight":3.3000000000000003,"key":"knowledge","args":{"played":1,"best":3},"pieces":["advance:knowledge"]}]}');
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',3,1,1,'mine white: 2',0.0,0.0,'master-2','{"line":["P1 mine white: 2","P2 knowledge yellow: 1","P1 knowledge black: 1","P2 machinery yellow: paper","P1 consolidate: 2x blueprints on machines"],"played_line":["P1 mine white: 2","P2 knowledge yellow: 1","P1 knowledge black: 1","P2 machinery yellow: paper","P1 consolidate: 2x blueprints on machines"],"causes":[]}');
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',4,1,2,'machinery yellow: paper',5.8,0.118,'master-2','{"line":["P2 machinery yellow: paper","P1 knowledge yellow: 1","P2 produce blue: paper","P1 consolidate: 2x blueprints on contracts","P2 market grey: nagasaki paper 1 tile 1, hiroshima paper 1 tile 1","P1 invest grey: lens-1","P2 knowledge black: 1","draw blue white black red black grey red blue yellow","P1 consolidate","P2 consolidate: 4x blueprints on regions"],"played_line":["P2 knowledge yellow: 3","P1 knowledge black: 1","P2 produce blue: paper","P1 consolidate: 2x blueprints on machines","P2 market grey: hiroshima paper 1 tile 1","P1 invest grey: clock-3","draw black white black grey black blue red blue","P2 consolidate: 3x blueprints on machines","P1 produce grey: clock","P2 consolidate"],"causes":[{"theme":"production","topic":"machines","weight":2.5,"key":"machines","args":{"played":0,"best":1},"pieces":[]}]}');
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',5,1,1,'knowledge black: 1',0.1,0.0,'master-2','{"line":["P1 knowledge black: 1","P2 produce blue: paper","P1 consolidate: 2x blueprints on machines"],"played_line":["P1 knowledge blue: 1","P2 produce black: paper","P1 consolidate: 2x blueprints on machines"],"causes":[]}');
INSERT INTO "verdicts" VALUES('7yxex44xybcxng5u',6,1,2,'consolidate',1.3,0.012,'master-2','{"line":["P2 consolidate","P1 consolidate: 2x blueprints on trains","P2 consolidate","P1 invest grey: lens-1","P2 produce black: paper","draw blue white black grey black grey red"],"played_line":["P2 produce black: paper","P1 consolidate: 2x blueprints on machines","P2 market grey: hiroshima paper 1 tile 1","P1 invest grey: clock-3","draw blue white black grey black blue red blue","P2 consolidate: 3x blueprints on machines"],"causes":[{"theme":"wages","topic":"wages","weight":2.1818181818181817,"key":"wages","args":{"played":3,"best":2,"yen":3000},"pieces":["consolidate"]}]}');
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