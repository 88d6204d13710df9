# The drill's stories, by kind and name. Rates and shares are in percent.
#
# A sheet's link is a stored format, so the kinds, the stories, their choices and the order of all
# these are frozen. Wording may change. A new story needs a new key in the link.
#
# choices     the numbers that are plausible in it: story.ts says what each name means
# asks        the hypothesis whose posterior is wanted, counted from 0, or "total"; else the first
# seen        whether each clue was found; else all were
# unit        what the solution counts, if it counts
# hypotheses  and each of the clues: "yes / no"
# text        has a {key} for each number

heads:
  late-pupils:
    choices:
      group: [40, 50, 60, 80]
      hit: [9, 12, 14, 15, 18]
      rest: [120, 150, 160, 200]
      alarm: [6, 8, 10, 16, 21]
    unit: { en: pupils, zh: 名学生 }
    hypotheses: { en: came by bus / walked, zh: 坐公交 / 步行 }
    clues: { en: [late / on time], zh: [迟到 / 准时] }
    text:
      en: At a village school, {group} pupils come by bus and {rest} walk. One snowy morning, {hit} of those on the bus were late, and so were {alarm} of those who walked. You pick one of the late pupils at random. How likely is it that this pupil came by bus?
      zh: 某年级有 {group} 名学生坐公交上学，另外 {rest} 名步行。一个下雪的早晨，坐公交的有 {hit} 人迟到，步行的有 {alarm} 人迟到。从迟到的学生里随机选一人，这名学生坐公交上学的概率是多少？

  reviews:
    choices:
      group: [30, 40, 50]
      hit: [21, 24, 25, 27, 28]
      rest: [150, 200, 250, 300]
      alarm: [45, 56, 60, 72, 75]
    unit: { en: reviews, zh: 条评价 }
    hypotheses: { en: fake / honest, zh: 刷单 / 真实 }
    clues: { en: [five stars / fewer stars], zh: [五星 / 不到五星] }
    text:
      en: A shopping site checks a kettle’s reviews, and finds that {group} are fake and {rest} are honest. Five stars were given by {hit} of the fake reviews and {alarm} of the honest ones. You pick one of the five-star reviews at random. How likely is it to be fake?
      zh: 购物网站核查一款电水壶的评价，发现 {group} 条是刷单刷出来的，{rest} 条是真实的。刷单的评价里有 {hit} 条打了五星，真实的评价里有 {alarm} 条打了五星。从五星评价里随机选一条，它来自刷单的概率是多少？

  ankles:
    choices:
      group: [20, 24, 25]
      hit: [15, 16, 18, 19]
      rest: [80, 100, 120, 140]
      alarm: [22, 24, 30, 32, 36]
    unit: { en: patients, zh: 名患者 }
    hypotheses: { en: broken / not broken, zh: 骨折 / 没骨折 }
    clues: { en: [can’t walk / can walk], zh: [走不了路 / 还能走路] }
    text:
      en: Of the people who came to a clinic with a twisted ankle, {group} had broken a bone and {rest} had not. Among those with a break, {hit} could not walk; among the others, {alarm} could not. Pick at random one of the patients who could not walk. How likely is a broken bone?
      zh: 因崴脚来门诊的患者中，{group} 人骨折，{rest} 人没有骨折。骨折的人里有 {hit} 人走不了路，没骨折的人里也有 {alarm} 人走不了路。从走不了路的患者里随机选一人，此人骨折的概率是多少？

  tomatoes:
    choices:
      group: [40, 45, 50, 60]
      hit: [30, 32, 35, 36]
      rest: [80, 90, 100, 120]
      alarm: [12, 15, 18, 20, 24]
    unit: { en: tomatoes, zh: 个番茄 }
    hypotheses: { en: greenhouse / outdoors, zh: 大棚 / 露天 }
    clues: { en: [ripe / green], zh: [熟了 / 没熟] }
    text:
      en: A gardener picks {group} tomatoes in the greenhouse, of which {hit} are ripe, and {rest} outdoors, of which {alarm} are ripe. All the ripe ones go into one basket, and you take one without looking. How likely is it to have grown in the greenhouse?
      zh: 菜农从大棚里摘了 {group} 个番茄，其中 {hit} 个熟了；又从露天的地里摘了 {rest} 个，其中 {alarm} 个熟了。熟的都放进同一个筐，你随手拿出一个。它来自大棚的概率是多少？

total:
  late-bus:
    choices: { prior: [10, 20, 25, 30, 40], hit: [30, 40, 50, 60], alarm: [4, 8, 10, 12, 20] }
    asks: total
    unit: { en: mornings, zh: 个早晨 }
    hypotheses: { en: wet / dry, zh: 下雨 / 不下雨 }
    clues: { en: [late / on time], zh: [晚点 / 准点] }
    text:
      en: It rains on {prior}% of mornings in your town. Your bus is late on {hit}% of wet mornings, and on {alarm}% of dry ones. On a morning picked at random, how likely is the bus to be late?
      zh: 某地 {prior}% 的早晨会下雨。下雨时，公交车晚点的概率是 {hit}%；不下雨时是 {alarm}%。任选一个早晨，公交车晚点的概率是多少？

  basketball:
    choices: { prior: [20, 30, 40, 60, 70], hit: [20, 25, 30, 35], alarm: [45, 50, 55, 60] }
    asks: total
    unit: { en: shots, zh: 次投篮 }
    hypotheses: { en: from long range / from close in, zh: 三分球 / 两分球 }
    clues: { en: [scores / misses], zh: [命中 / 不中] }
    text:
      en: A basketball player takes {prior}% of her shots from long range, and scores with {hit}% of those. She takes the rest from close in, and scores with {alarm}% of them. How likely is she to score with a shot picked at random?
      zh: 一名篮球运动员的投篮中，{prior}% 是三分球，命中率为 {hit}%；其余是两分球，命中率为 {alarm}%。任取她的一次投篮，命中的概率是多少？

  machines:
    choices:
      first: [45, 50, 60]
      second: [20, 25, 30]
      rate1: [1, 2]
      rate2: [3, 4, 5]
      rate3: [6, 8, 10]
    asks: total
    unit: { en: bolts, zh: 个螺栓 }
    hypotheses: { en: machine A / machine B / machine C, zh: 甲机床 / 乙机床 / 丙机床 }
    clues: { en: [faulty / sound], zh: [次品 / 正品] }
    text:
      en: Machine A makes {first}% of a workshop’s bolts, machine B makes {second}%, and machine C makes the rest. Of their bolts, {rate1}%, {rate2}% and {rate3}% respectively are faulty. How likely is a bolt from the workshop to be faulty?
      zh: 某车间用三台机床加工同一种螺栓，甲的产量占 {first}%，乙占 {second}%，其余出自丙。甲、乙、丙的次品率依次为 {rate1}%、{rate2}%、{rate3}%。从全部螺栓中任取一个，它是次品的概率是多少？

  seeds:
    choices:
      first: [50, 60, 70]
      second: [10, 20]
      rate1: [85, 90, 95]
      rate2: [60, 70, 75]
      rate3: [30, 40, 50]
    asks: total
    unit: { en: seeds, zh: 粒豆种 }
    hypotheses: { en: this year’s / last year’s / older, zh: 今年的 / 去年的 / 更早的 }
    clues: { en: [sprouts / fails], zh: [发芽 / 不发芽] }
    text:
      en: In a jar of bean seeds, {first}% are this year’s, {second}% are last year’s, and the rest are older. This year’s seeds sprout {rate1}% of the time, last year’s {rate2}%, and older ones {rate3}%. You plant one at random. How likely is it to sprout?
      zh: 一罐豆种里，{first}% 是今年收的，{second}% 是去年的，其余的年头更久。这三种豆种的发芽率依次为 {rate1}%、{rate2}%、{rate3}%。随手种下一粒，它发芽的概率是多少？

positive:
  check-up:
    choices: { prior: [1, 2, 4, 5], sensitivity: [75, 80, 90, 95], specificity: [85, 90, 95, 96] }
    unit: { en: people, zh: 人 }
    hypotheses: { en: ill / healthy, zh: 患病 / 健康 }
    clues: { en: [positive / negative], zh: [阳性 / 阴性] }
    text:
      en: Of the people who come for a routine check-up, {prior}% have a certain disease. The test for it has a sensitivity of {sensitivity}% and a specificity of {specificity}%. Someone tests positive. How likely are they to have the disease?
      zh: 参加常规体检的人中，某种病的患病率是 {prior}%。这种病的检查，灵敏度为 {sensitivity}%，特异度为 {specificity}%。某人的结果是阳性，此人确实患病的概率是多少？

  spam:
    choices: { prior: [10, 20, 30, 40], hit: [25, 30, 40, 60], alarm: [2, 4, 5, 10] }
    unit: { en: messages, zh: 条短信 }
    hypotheses: { en: spam / genuine, zh: 垃圾短信 / 正常短信 }
    clues: { en: [says ‘prize’ / no ‘prize’], zh: [有优惠字样 / 无优惠字样] }
    text:
      en: Spam makes up {prior}% of the text messages that you get. The word “prize” appears in {hit}% of the spam, and in {alarm}% of the genuine messages. A new message says “prize”. How likely is it to be spam?
      zh: 你收到的短信里，{prior}% 是垃圾短信。垃圾短信中有 {hit}% 含“优惠”二字，正常短信中有 {alarm}% 也含这两个字。刚来的一条短信里有“优惠”，它是垃圾短信的概率是多少？

  sniffer-dog:
    choices: { prior: [2, 3, 4, 5], hit: [70, 80, 90, 95], alarm: [5, 6, 8, 10] }
    unit: { en: bags, zh: 件行李 }
    hypotheses: { en: fruit / no fruit, zh: 有水果 / 没水果 }
    clues: { en: [dog sits / dog walks on], zh: [检疫犬坐下 / 检疫犬走开] }
    text:
      en: At an airport, {prior}% of arriving bags hold fresh fruit, which may not be brought in. A sniffer dog sits down beside {hit}% of the bags with fruit, and beside {alarm}% of the others. It has just sat down beside a bag. How likely is that bag to hold fruit?
      zh: 某机场的入境行李中，{prior}% 夹带了禁止入境的新鲜水果。检疫犬遇到有水果的行李，{hit}% 的时候会坐下示意；遇到没有水果的，也有 {alarm}% 的时候会坐下。它刚在一件行李旁坐下了，里面有水果的概率是多少？

  well:
    choices: { prior: [10, 20, 25, 30], hit: [60, 70, 80, 90], alarm: [10, 20, 30, 40] }
    unit: { en: places, zh: 处井位 }
    hypotheses: { en: water / dry, zh: 有水 / 没水 }
    clues: { en: [water reported / none reported], zh: [报告有水 / 报告没水] }
    text:
      en: In a dry valley, {prior}% of the places where one might dig a well have water. A survey reports water at {hit}% of the places that have it, but also at {alarm}% of those that don’t. It reports water at the spot that a farmer has chosen. How likely is she to strike water there?
      zh: 某山区的备选井位中，{prior}% 地下有水。地下有水时，勘测报告说有水的概率是 {hit}%；没水时，也有 {alarm}% 的概率误报有水。村里选了一处，勘测报告说有水，这里真有水的概率是多少？

negative:
  flu:
    choices: { prior: [20, 30, 40, 60], sensitivity: [55, 60, 70, 75], specificity: [90, 95, 98] }
    seen: ["no"]
    unit: { en: patients, zh: 名发热患者 }
    hypotheses: { en: flu / no flu, zh: 流感 / 不是流感 }
    clues: { en: [positive / negative], zh: [阳性 / 阴性] }
    text:
      en: At the height of winter, {prior}% of a clinic’s patients with a fever have flu. Its rapid test has a sensitivity of {sensitivity}% and a specificity of {specificity}%. A patient with a fever tests negative. How likely are they to have flu all the same?
      zh: 流感高峰期，某门诊的发热患者中有 {prior}% 得的是流感。快速检测的灵敏度为 {sensitivity}%，特异度为 {specificity}%。一位发热患者的结果是阴性，此人其实得了流感的概率是多少？

  forecast:
    choices: { prior: [20, 30, 40, 60], hit: [60, 70, 75, 80], alarm: [5, 10, 15, 20] }
    seen: ["no"]
    unit: { en: spring days, zh: 天 }
    hypotheses: { en: rain / dry, zh: 下雨 / 没下雨 }
    clues: { en: [rain forecast / no rain forecast], zh: [预报有雨 / 预报无雨] }
    text:
      en: It rains on {prior}% of spring days in a seaside town. Rain is forecast for {hit}% of the days on which it does rain, and for {alarm}% of the days that stay dry. No rain is forecast for the day of your picnic. How likely is it to rain anyway?
      zh: 某海滨城市的春天，{prior}% 的日子会下雨。下雨的日子里，有 {hit}% 事先预报了有雨；没下雨的日子里，也有 {alarm}% 预报了有雨。已知春游那天预报无雨，当天下雨的概率是多少？

  used-car:
    choices: { prior: [20, 25, 30, 40], hit: [50, 60, 70, 80], alarm: [4, 8, 10, 20] }
    asks: 1
    seen: ["no"]
    unit: { en: cars, zh: 辆车 }
    hypotheses: { en: faulty / sound, zh: 有隐患 / 没问题 }
    clues: { en: [failed inspection / passed], zh: [未通过 / 通过] }
    text:
      en: At a used-car market, {prior}% of the cars have a hidden fault. A quick inspection fails {hit}% of the faulty cars, and {alarm}% of the sound ones. The car that you like has passed. How likely is it to be sound?
      zh: 某二手车市场上，{prior}% 的车有隐患。做一次快速检测，有隐患的车 {hit}% 通不过，没问题的车也有 {alarm}% 通不过。你看中的那辆通过了检测，它确实没问题的概率是多少？

  bug:
    choices: { prior: [15, 20, 25, 30, 40], hit: [50, 60, 70, 80], alarm: [2, 4, 5, 10] }
    seen: ["no"]
    unit: { en: changes, zh: 次改动 }
    hypotheses: { en: bug / no bug, zh: 有缺陷 / 没缺陷 }
    clues: { en: [tests fail / tests pass], zh: [测试报错 / 测试通过] }
    text:
      en: In a software team, {prior}% of changes bring in a bug. The automatic tests fail on {hit}% of the changes with a bug, and on {alarm}% of those without. Your change passes the tests. How likely is it to have a bug?
      zh: 某软件团队提交的改动中，{prior}% 带有缺陷。自动测试遇到有缺陷的改动，{hit}% 会报错；遇到没缺陷的，也有 {alarm}% 会误报。你的改动通过了测试，它仍有缺陷的概率是多少？

odds:
  sore-throat:
    choices: { against: [3, 4, 5, 7, 9, 11], ratio: [6, 8, 10, 12, 15, 20] }
    hypotheses: { en: bacterial / not bacterial, zh: 细菌感染 / 不是细菌感染 }
    clues: { en: [positive swab], zh: [咽拭子阳性] }
    text:
      en: From the symptoms alone, a doctor puts the odds that a sore throat is bacterial, and not something else, at 1:{against}. Then a swab comes back positive, a result with a likelihood ratio of {ratio}. What is the probability now that it is bacterial?
      zh: 单凭症状，医生估计某患者的咽痛“是细菌感染”与“不是”的赔率为 1:{against}。随后咽拭子结果呈阳性，这一结果的似然比是 {ratio}。现在，细菌感染的概率是多少？

  melon:
    choices: { prior: [20, 25, 30, 40, 60, 70], ratio: [1.5, 2, 2.5, 3, 4, 5] }
    hypotheses: { en: ripe / unripe, zh: 熟瓜 / 生瓜 }
    clues: { en: [sounds hollow], zh: [声音发闷] }
    text:
      en: Early in the season, {prior}% of the watermelons on a stall are ripe. A ripe melon is {ratio} times as likely as an unripe one to sound hollow when tapped. You tap one, and it sounds hollow. How likely is it to be ripe?
      zh: 西瓜刚上市，摊上 {prior}% 的瓜是熟的。用手一拍，熟瓜声音发闷的概率是生瓜的 {ratio} 倍。你拍了一个，声音发闷。它是熟瓜的概率是多少？

  vase:
    choices: { against: [9, 14, 19, 24, 29, 49], ratio: [3, 4, 5, 6, 8, 10] }
    hypotheses: { en: antique / copy, zh: 真品 / 仿品 }
    clues: { en: [this glaze], zh: [这种釉色] }
    text:
      en: An expert puts the odds that a flea-market vase is an antique, and not a copy, at 1:{against}. Then she notices a glaze that is {ratio} times as common on antiques as on copies. What is the probability now that it is an antique?
      zh: 旧货市场上有只花瓶，行家估计它“是真品”与“是仿品”的赔率为 1:{against}。接着她细看釉色：真品带这种釉色的概率，是仿品的 {ratio} 倍。现在，花瓶是真品的概率是多少？

  half-time:
    choices: { inFavour: [2, 3, 4, 5, 6, 8], ratio: [0.1, 0.15, 0.2, 0.25, 0.3, 0.4] }
    hypotheses: { en: win / no win, zh: 主队赢 / 主队没赢 }
    clues: { en: [behind at half-time], zh: [半场落后] }
    text:
      en: Before a football match, you put the odds of a home win at {inFavour}:1 in favour. At half-time the home side is behind, and the likelihood ratio of that, for a win against no win, is {ratio}. What is the probability of a home win now?
      zh: 足球赛开场前，你估计主队“赢”与“不赢”的赔率为 {inFavour}:1。上半场结束，主队落后；对“主队赢”来说，这条证据的似然比是 {ratio}。现在，主队赢的概率是多少？

clues:
  two-tests:
    choices:
      prior: [1, 2, 5]
      hit: [80, 90]
      alarm: [10, 20]
      hit2: [60, 70, 80, 90]
      alarm2: [10, 20]
    unit: { en: people, zh: 人 }
    hypotheses: { en: ill / healthy, zh: 患病 / 健康 }
    clues:
      {
        en: [blood test positive / blood test negative, scan positive / scan negative],
        zh: [验血阳性 / 验血阴性, 超声阳性 / 超声阴性],
      }
    text:
      en: Of the people screened for a disease, {prior}% have it. A blood test is positive for {hit}% of the ill and {alarm}% of the healthy. A scan is positive for {hit2}% of the ill and {alarm2}% of the healthy. The two results are conditionally independent, given whether a person is ill. Someone is positive on both. How likely are they to be ill?
      zh: 参加筛查的人中，{prior}% 患有某种病。验血时，{hit}% 的患者和 {alarm}% 的健康人呈阳性；做超声时，{hit2}% 的患者和 {alarm2}% 的健康人呈阳性。给定是否患病，两项结果条件独立。某人两项都是阳性，此人患病的概率是多少？

  scam:
    choices:
      prior: [2, 5, 10]
      hit: [70, 80, 90]
      alarm: [20, 30, 40]
      hit2: [40, 50, 60]
      alarm2: [10, 20]
    unit: { en: emails, zh: 封邮件 }
    hypotheses: { en: scam / genuine, zh: 诈骗邮件 / 正常邮件 }
    clues:
      {
        en: [has a link / no link, says ‘urgent’ / no ‘urgent’],
        zh: [带链接 / 不带链接, 有紧急字样 / 无紧急字样],
      }
    text:
      en: Scams make up {prior}% of an office’s email. There is a link in {hit}% of the scams and {alarm}% of the genuine mail. The word “urgent” is in {hit2}% of the scams and {alarm2}% of the genuine mail. Within either sort of mail, one sign tells you nothing about the other. An email has both. How likely is it to be a scam?
      zh: 某公司收到的邮件中，{prior}% 是诈骗邮件。{hit}% 的诈骗邮件和 {alarm}% 的正常邮件带链接；{hit2}% 的诈骗邮件和 {alarm2}% 的正常邮件写着“紧急”。给定邮件的类别，这两个特征条件独立。一封邮件既带链接，又写着“紧急”，它是诈骗邮件的概率是多少？

  warbler:
    choices:
      prior: [5, 10, 20]
      hit: [60, 80, 90]
      alarm: [10, 20, 30]
      hit2: [50, 70, 80]
      alarm2: [20, 30, 40]
    unit: { en: warblers, zh: 只柳莺 }
    hypotheses: { en: rare kind / common kind, zh: 稀有种 / 常见种 }
    clues:
      {
        en: [pale legs / dark legs, in the treetops / lower down],
        zh: [浅色腿 / 深色腿, 在树顶 / 在低处],
      }
    text:
      en: A wood has two kinds of warbler, and {prior}% of the birds are of the rare kind. Pale legs are found on {hit}% of the rare birds and {alarm}% of the common ones. The rare birds spend {hit2}% of their time in the treetops, and the common ones {alarm2}%, whatever the colour of their legs. You spot a pale-legged warbler in a treetop. How likely is it to be the rare kind?
      zh: 林子里有两种柳莺，稀有的那种占 {prior}%。腿色浅的，在稀有种里占 {hit}%，在常见种里占 {alarm}%。不论腿色深浅，稀有种有 {hit2}% 的时间待在树顶，常见种是 {alarm2}%。你在树顶看到一只浅色腿的柳莺，它是稀有种的概率是多少？

  pump:
    choices:
      prior: [10, 20, 30]
      hit: [70, 80, 90]
      alarm: [10, 20]
      hit2: [40, 50, 60, 70]
      alarm2: [10, 20]
    seen: ["yes", "no"]
    unit: { en: pumps, zh: 台水泵 }
    hypotheses: { en: worn / sound, zh: 磨损 / 完好 }
    clues: { en: [rattles / quiet, runs hot / stays cool], zh: [有异响 / 没异响, 过热 / 不过热] }
    text:
      en: In a waterworks, {prior}% of the pumps have a worn bearing. Of the worn pumps, {hit}% rattle and {hit2}% run hot. Of the sound ones, {alarm}% rattle and {alarm2}% run hot. The two signs are conditionally independent, given the state of the bearing. One pump rattles, but does not run hot. How likely is its bearing to be worn?
      zh: 某水厂有 {prior}% 的水泵轴承已经磨损。磨损的泵里，{hit}% 有异响，{hit2}% 会过热；完好的泵里，{alarm}% 有异响，{alarm2}% 会过热。给定轴承的状况，这两种迹象条件独立。一台泵有异响，但并不过热，它的轴承已磨损的概率是多少？

three:
  bulbs:
    choices:
      first: [40, 50, 60]
      second: [25, 30, 35]
      rate1: [1, 2]
      rate2: [3, 4]
      rate3: [5, 6, 8]
    asks: 2
    unit: { en: bulbs, zh: 只灯泡 }
    hypotheses: { en: factory A / factory B / factory C, zh: 甲厂 / 乙厂 / 丙厂 }
    clues: { en: [faulty / sound], zh: [次品 / 正品] }
    text:
      en: A shop buys {first}% of its light bulbs from factory A, {second}% from factory B, and the rest from factory C. Of their bulbs, {rate1}%, {rate2}% and {rate3}% respectively are faulty. The bulb that you bought is faulty. How likely is it to have come from factory C?
      zh: 某商店的灯泡 {first}% 来自甲厂，{second}% 来自乙厂，其余来自丙厂。甲、乙、丙三厂的次品率依次为 {rate1}%、{rate2}%、{rate3}%。你买到的一只恰好是次品，它出自丙厂的概率是多少？

  commute:
    choices:
      first: [40, 50, 60]
      second: [10, 20, 30]
      rate1: [2, 4, 5]
      rate2: [20, 25, 30]
      rate3: [8, 10, 15]
    asks: 1
    unit: { en: working days, zh: 个工作日 }
    hypotheses: { en: metro / bus / bicycle, zh: 地铁 / 公交 / 骑车 }
    clues: { en: [late / on time], zh: [迟到 / 准时] }
    text:
      en: Lin takes the metro to work on {first}% of days and the bus on {second}%, and cycles on the rest. She is late on {rate1}% of her metro days, {rate2}% of her bus days and {rate3}% of her cycling days. Today she was late. How likely is it that she took the bus?
      zh: 小林上班，{first}% 的日子坐地铁，{second}% 的日子坐公交，其余的日子骑车。这三种方式迟到的概率依次为 {rate1}%、{rate2}%、{rate3}%。今天她迟到了，她坐公交上班的概率是多少？

  tea:
    choices:
      first: [10, 20, 25]
      second: [30, 40, 50]
      rate1: [60, 70, 80]
      rate2: [30, 40]
      rate3: [8, 12, 20]
    unit: { en: batches, zh: 批茶叶 }
    hypotheses: { en: hilltop / slope / valley, zh: 山顶 / 山腰 / 山脚 }
    clues: { en: [top grade / lower grade], zh: [特级 / 不是特级] }
    text:
      en: A tea farm picks {first}% of its batches on the hilltop, {second}% on the slope, and the rest in the valley. Of these, {rate1}%, {rate2}% and {rate3}% respectively make the top grade. You pick one of the top-grade batches at random. How likely is it to be from the hilltop?
      zh: 某茶场的茶叶，{first}% 的批次采自山顶，{second}% 采自山腰，其余采自山脚。三处的茶评上特级的比例依次为 {rate1}%、{rate2}%、{rate3}%。任取一批特级茶，它采自山顶的概率是多少？

  insurer:
    choices:
      first: [30, 40, 50]
      second: [30, 35, 40]
      rate1: [2, 4, 5]
      rate2: [8, 10, 12]
      rate3: [20, 25, 30]
    unit: { en: drivers, zh: 名司机 }
    hypotheses: { en: careful / average / reckless, zh: 谨慎型 / 一般型 / 冒失型 }
    clues: { en: [made a claim / no claim], zh: [出险 / 没出险] }
    text:
      en: An insurer reckons that {first}% of its drivers are careful, {second}% are average, and the rest are reckless. In a year, {rate1}%, {rate2}% and {rate3}% of them respectively make a claim. One of its drivers made a claim last year. How likely is this driver to be one of the careful ones?
      zh: 保险公司把司机分成三类：谨慎型占 {first}%，一般型占 {second}%，其余是冒失型。三类司机一年内出险的概率依次为 {rate1}%、{rate2}%、{rate3}%。某位司机去年出过险，此人属于谨慎型的概率是多少？
