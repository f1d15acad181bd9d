## The command

help-balance = 봇끼리 여러 판을 두게 해서 어떤 자리, 액션, 구성물이 유리한지 보고합니다.
help-balance-details =
    report.html 보고서와 CSV 데이터를 만듭니다. --versus 옵션을 주면 같은 배치로
    두 번째 조건(B)도 플레이하고 그 차이를 보고합니다.
help-balance-out = 보고서를 저장할 폴더. 같은 명령을 다시 실행하면 이어서 합니다.
help-balance-players = 인원.
help-balance-games = 배치 수. 배치마다 자유롭게 한 판, 공장을 강제 배정해서 한 판을 둡니다.
help-balance-minutes = 모든 워커를 합친 CPU 시간이 이 값(분)을 넘기 전에 멈춥니다.
help-balance-bot = 모든 자리에 앉힐 내장 봇.
help-balance-nodes = master 봇이 한 차례에 탐색할 장면 수.
help-balance-no-forced = 공장을 강제 배정하는 게임을 생략합니다.
help-balance-versus-components = 이 구성물 세트와 비교합니다. 내장 세트의 이름 또는 TOML 파일입니다.
help-balance-versus-option = 선택 규칙을 이 값으로 바꾼 경우와 비교합니다.

balance-bad-minutes = --minutes 값은 0보다 크고 { $limit } 이하여야 합니다.
balance-same-variants = 두 조건이 같습니다. --versus 옵션에는 첫 번째 조건과 다른 값을 주세요.
balance-folder-taken = { $folder } 폴더에 밸런스 분석과 무관한 { $file } 파일이 이미 있습니다. --out 옵션으로 다른 폴더를 골라 주세요.
balance-folder-unusable = { $folder } 폴더에 쓸 수 없습니다: { $cause }. 폴더의 파일을 스프레드시트로 열어 두었다면 닫고 다시 실행해 주세요.
balance-other-settings = { $folder } 폴더에는 설정이 다른 분석이 있습니다: { $differences }. 이어서 하려면 그 설정을 쓰고, 아니면 --out 옵션으로 다른 폴더를 골라 주세요.
balance-damaged-settings = { $folder } 폴더의 balance.json 파일이 손상되었습니다. --out 옵션으로 다른 폴더를 골라 주세요.
balance-stopped = 배치 { $games }개 중 { $done }개를 마치고 중단했습니다. 같은 명령을 다시 실행하면 이어서 합니다.
balance-out-of-time = 주어진 CPU 시간으로 배치 { $games }개 중 { $done }개를 마쳤습니다. --minutes 값을 늘리면 이어서 합니다.
balance-written = 배치 { $games }개의 보고서: { $file } (CSV 파일도 같은 폴더에 있습니다)

## Findings

balance-found-changed = A에서 B로 가장 뚜렷하게 달라진 것
balance-found-seat = 승률이 균등한 값({ $even }%)에서 벗어난 자리
balance-found-dominant = 지나치게 강함: 강제 배정했을 때 같은 레벨의 다른 공장보다 { $points }점 넘게 유리
balance-found-weak = 약함: 강제 배정했을 때 같은 레벨의 다른 공장보다 { $points }점 넘게 불리
balance-found-dead = 거의 쓰이지 않음: 사용률 { $dead }% 미만
balance-found-always = 사실상 필수: 플레이어의 { $always }% 넘게 사용
balance-found-nothing = 오차 범위를 넘어 두드러지는 항목이 없습니다. 게임 수를 늘리면 구간이 좁아집니다.
balance-one-of-actions = { $name } 액션
balance-one-of-factories = { $name } 공장
balance-one-of-contracts = 계약서 { $name }
balance-one-of-achievements = { $name } 업적
balance-one-of-sources = 점수 출처 ‘{ $name }’

## The report

balance-title = 니폰 밸런스 보고서
balance-size = 배치 { $deals }개, 모두 { $games }판. { $players }인 게임이며 모든 자리에 { $bot } 봇이 앉았습니다. 시드 { $seed }, CPU 시간 { $minutes }분. 모든 수치에 95% 신뢰구간을 붙였고, n은 그 수치의 사례 수입니다.
balance-stand-ins = { $set } 세트의 다음 표는 실물의 수치가 공개되지 않아 임시로 정한 값입니다: { $tables }. 이 표에 관한 결과는 출판된 게임과 무관합니다.
balance-unusual = 봇이 학습한 범위를 크게 벗어난 수치가 구성물 세트에 있습니다. 봇의 실력이 떨어지며, 그 실수가 결과에 반영됩니다.
balance-credit = 비공식 팬 프로젝트인 니폰 { $version } 버전으로 만들었습니다. 보드게임 디자인: Nuno Bizarro Sentieiro, Paulo Soledade. 출판: What's Your Game?
balance-percent = { $number }%
balance-percentage-points = { $number }%p
balance-span = { $low } ~ { $high }
balance-no-interval = 구간 없음
balance-no-data = 사례 없음
balance-seat = { $seat }번 자리
balance-coal = 석탄 { $count }개로 가동

balance-section-findings = 주요 결과
balance-section-seats = 자리
balance-section-actions = 액션
balance-section-factories = 공장
balance-section-forced = 공장 강제 배정
balance-section-contracts = 계약서
balance-section-achievements = 업적
balance-section-sources = 점수 출처
balance-section-length = 게임 길이
balance-section-scores = 점수 분포
balance-section-method = 분석 방법

balance-about-seats = 세로선은 유불리가 없는 값입니다. 점수 차는 자기 점수에서 상대들의 평균 점수를 뺀 값입니다. 공동 승리는 인원수로 나누어 셉니다.
balance-about-actions = 대부분의 액션은 거의 모두가 쓰므로, 승률과 점수 차는 그 액션을 같은 판의 평균보다 자주 쓴 플레이어의 것입니다.
balance-about-factories = 봇이 스스로 골라 산 공장입니다. 주인이 앞선 것은 공장 덕분일 수도 있고, 이미 앞선 플레이어가 살 여유가 있었을 뿐일 수도 있습니다.
balance-about-forced = 배치마다 한 판을 더 두면서, 봇이 공장을 살 때마다 같은 레벨의 공장 하나를 무작위로 대신 주었습니다. 효과는 이 공장이 뽑힌 경우와, 후보에 있었지만 다른 공장이 뽑힌 경우의 차이이므로 산 사람의 형세와 무관합니다. 주인의 점수 차는 큰데 효과가 없다면 앞선 플레이어가 사는 공장일 뿐입니다.
balance-about-contracts = 계약서 이름 아래에 필요한 상품 수와 보상을 적었습니다.
balance-about-achievements = 보상 타일을 놓은 업적을 사용한 것으로 봅니다. 나머지 열은 타일을 놓은 플레이어의 수치입니다.
balance-about-sources = 전체 플레이어의 평균과 승자의 평균입니다.
balance-about-length = 마지막 합병을 포함해 모든 플레이어의 차례를 합한 수입니다.
balance-about-scores = 최종 점수와 그 격차입니다.
balance-chart-length = 차례 수별 게임 비율
balance-chart-scores = 최종 점수별 플레이어 비율

balance-method-intervals = 구간은 95% 신뢰구간입니다. 한 판의 자리들은 서로 독립이 아니므로 배치 하나를 관측 하나로 봅니다. 비율에는 윌슨 구간을, 나머지에는 스튜던트 t 구간을 썼습니다. 스무 개 중 하나쯤은 참값을 벗어나므로 몇몇 수치는 우연히 두드러집니다. n이 30쯤보다 작으면 구간을 덜 믿는 편이 좋습니다.
balance-method-users = 인과 관계를 보여 주는 것은 공장 강제 배정뿐입니다. 다른 항목을 쓴 플레이어의 성적에는 그것을 쓸 만한 형편이었는지도 섞여 있습니다. 나머지 절은 모두 자유롭게 둔 게임만 집계했습니다.
balance-method-pairs = A와 B는 도시 타일이 같고, 주머니와 봇의 난수도 같습니다. Δ는 같은 배치끼리 짝지어 B에서 A를 뺀 값이며, 구간이 0을 포함하지 않으면 색으로 표시했습니다.
balance-method-bots = 봇 하나가 자기 자신과 둔 결과입니다. 봇이 외면한 구성물도 다른 플레이어에게는 좋을 수 있으며, 사람을 대상으로 측정한 것은 없습니다.

balance-seats-win = 승률
balance-seats-lead = 점수 차
balance-seats-points = 점수
balance-actions-times = 1인당 횟수
balance-actions-used = 사용한 플레이어
balance-actions-win = 자주 쓴 쪽의 승률
balance-actions-lead = 자주 쓴 쪽의 점수 차
balance-factories-used = 팔린 게임
balance-factories-round = 구매 라운드
balance-factories-win = 주인의 승률
balance-factories-lead = 주인의 점수 차
balance-factories-lead-effect = 점수 차에 준 효과
balance-factories-win-effect = 승률에 준 효과
balance-contracts-used = 달성한 플레이어
balance-contracts-win = 달성한 쪽의 승률
balance-contracts-lead = 달성한 쪽의 점수 차
balance-achievements-used = 타일을 놓은 플레이어
balance-achievements-tile = 놓은 타일의 배수
balance-achievements-points = 이 업적의 점수
balance-achievements-win = 놓은 쪽의 승률
balance-achievements-lead = 놓은 쪽의 점수 차
balance-sources-points = 전체 플레이어
balance-sources-winners = 승자
balance-length-mean = 평균
balance-scores-mean = 점수

balance-item-turns = 한 판의 차례 수
balance-item-points = 평균 점수
balance-item-deviation = 표준편차
balance-item-winner = 승자의 점수
balance-item-margin = 1위와 2위의 차
balance-item-gap = 1위와 꼴찌의 차

help-balance-tune = 세트의 임시 값 표에 있는 수치를 고른 게임이 되도록 조정해 tuned.toml에 씁니다. 배치마다 후보 12개로 둡니다.
help-balance-batch = --tune에서 한 세대가 두는 배치 수입니다.
balance-tune-versus = --tune은 세트 하나만 다룹니다. --versus 옵션을 빼 주세요.
balance-tune-too-few = --games는 --batch({ $batch }) 이상이어야 합니다.
balance-nothing-to-tune = { $set }에는 조정할 수치가 없습니다. source = "stand-in"인 표만 바꿉니다.
balance-damaged-file = { $folder }의 { $file } 파일이 손상되었습니다. --out으로 다른 폴더를 골라 주세요.
balance-tuned = 세대: { $generations }. 바뀐 수치: { $changes }개. 세트 파일: { $file }. nippon balance --components로 새 배치에서 측정해 보세요.
balance-found-opening = 한쪽으로 쏠린 오프닝: 1번 자리가 게임의 { $opening }% 넘게 첫 공장으로 고름
balance-one-of-openings = 공장 { $name }
balance-section-openings = 오프닝
balance-section-totals = 1인당 개수
balance-about-openings = 자리마다 처음 산 공장입니다. 아무도 처음에 사지 않은 공장은 뺐습니다.
balance-about-totals = 게임이 끝났을 때 한 사람이 가진 수입니다.
balance-openings-first-1 = 1번 자리의 첫 공장
balance-openings-first-2 = 2번 자리
balance-openings-first-3 = 3번 자리
balance-openings-first-4 = 4번 자리
balance-openings-win = 고른 사람의 승률
balance-openings-lead = 고른 사람의 점수 차
balance-totals-mean = 평균
balance-item-factories = 공장
balance-item-contracts = 달성한 계약
