<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>towersandtiles</groupId>
  <artifactId>towers-and-tiles</artifactId>
  <version>1.0.0</version>
  <name>Towers and Tiles</name>
  <description>Two console games: the Towers of Hanoi, and a word game with a coach.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <formatter.version>1.28.0</formatter.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>towers-and-tiles</finalName>

    <resources>
      <resource>
        <directory>data</directory>
        <targetPath>wordgame</targetPath>
        <includes>
          <include>wordlist.txt</include>
          <include>everyday.txt</include>
          <include>rescue.txt</include>
          <include>withheld.txt</include>
          <include>SCOWL-COPYRIGHT.txt</include>
          <include>WORDNIK-LICENSE.txt</include>
        </includes>
      </resource>
    </resources>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <mainClass>games.Main</mainClass>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-site-plugin</artifactId>
          <version>3.21.0</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:all</arg>
            <arg>-Werror</arg>
            <!-- The default way to join strings links code at run time, which slows start-up. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <includeTestSourceDirectory>true</includeTestSourceDirectory>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
          <checkstyleRules>
            <module name="Checker">
              <module name="TreeWalker">
                <module name="AvoidStarImport"/>
                <module name="ConstantName"/>
                <module name="EmptyCatchBlock"/>
                <module name="EqualsHashCode"/>
                <module name="FallThrough"/>
                <module name="LocalVariableName"/>
                <module name="MemberName"/>
                <module name="MethodName"/>
                <module name="MissingJavadocType"/>
                <module name="MissingOverride"/>
                <module name="ModifierOrder"/>
                <module name="NeedBraces"/>
                <module name="ParameterAssignment"/>
                <module name="SimplifyBooleanExpression"/>
                <module name="StringLiteralEquality"/>
                <module name="UnusedImports"/>
                <module name="UnusedLocalVariable"/>
                <module name="MethodLength">
                  <property name="max" value="60"/>
                </module>
                <module name="MatchXpath">
                  <property name="query"
                            value="//METHOD_CALL[./DOT/IDENT[@text='toUpperCase' or @text='toLowerCase'] and not(./ELIST/*)]"/>
                  <message key="matchxpath.match" value="Pass Locale.ROOT: Turkish has another upper-case i."/>
                </module>
              </module>
            </module>
          </checkstyleRules>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <googleJavaFormat>
              <version>${formatter.version}</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <!-- Runs only when asked: mvn test-compile pitest:mutationCoverage -->
      <plugin>
        <groupId>org.pitest</groupId>
        <artifactId>pitest-maven</artifactId>
        <version>1.30.2</version>
        <dependencies>
          <dependency>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-junit5-plugin</artifactId>
            <version>1.2.3</version>
          </dependency>
        </dependencies>
        <configuration>
          <targetClasses>
            <param>hanoi.Hanoi</param>
            <param>hanoi.Towers</param>
            <param>hanoi.Hint</param>
            <param>hanoi.Call</param>
            <param>hanoi.Recorder</param>
            <param>wordgame.ScrabblePoints</param>
            <param>wordgame.rules.*</param>
            <param>wordgame.saves.Event</param>
            <param>wordgame.saves.HighScores*</param>
            <param>wordgame.saves.SavedGame</param>
            <param>wordgame.saves.Streaks</param>
            <param>wordgame.saves.Tries*</param>
            <param>wordgame.words.Lexicon</param>
            <param>wordgame.words.Lexicon$*</param>
          </targetClasses>
          <targetTests>
            <param>*Test</param>
          </targetTests>
          <!-- A mutant cannot reach the processes that these tests start. -->
          <excludedTestClasses>
            <param>*.MainTest</param>
            <param>*.CtrlCTest</param>
          </excludedTestClasses>
          <outputFormats>HTML,CSV</outputFormats>
          <threads>2</threads>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- No one version of the formatter runs on both JDK 17 and JDK 25. -->
    <profile>
      <id>new-jdk</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>

    <!-- mvn verify -Pcoverage fails if any method is reached by no test. -->
    <profile>
      <id>coverage</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <version>0.8.16</version>
            <configuration>
              <rules>
                <rule>
                  <limits>
                    <limit>
                      <counter>METHOD</counter>
                      <value>MISSEDCOUNT</value>
                      <maximum>0</maximum>
                    </limit>
                  </limits>
                </rule>
              </rules>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>prepare-agent</goal>
                  <goal>report</goal>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
